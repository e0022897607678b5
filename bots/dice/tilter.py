import numpy as np

from bots.base import Difficulty
from bots.dice.base import DiceBot
from game.dice import Observations, Strategy, equilibrium

# A loss is half forgotten after about four hands, which a person can notice and use.
COOLING = 0.85
# One large lost showdown is enough to play nearly every die.
FULL_TILT = 15


class Tilter(DiceBot):
    name = "tilter"
    title = "The Hothead"
    difficulty = Difficulty.MEDIUM
    description = "Plays well until it loses a big pot, then chases its losses."

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self.recent_losses = 0.0

    def strategy(self) -> Strategy:
        tilt = min(max(self.recent_losses / FULL_TILT, 0), 1)
        return equilibrium() + tilt * (1 - equilibrium())

    def observe(self, hands: Observations) -> None:
        age = np.arange(len(hands))[::-1]
        self.recent_losses *= COOLING ** len(hands)
        self.recent_losses -= float((hands.payoff * COOLING**age).sum())
