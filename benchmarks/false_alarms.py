"""How often the modeler tells a player of the equilibrium that they have a habit."""

import bots
from bots.dice.modeler import Modeler
from bots.dice.modeler.read import read
from game.dice.match import play_batches


def is_told_of_a_habit(seed: int, hands: int = 100) -> bool:
    """At any moment of one match, since a practice table shows the read after every hand."""
    bot = Modeler()
    match = play_batches(bot, bots.create("equilibrium"), hands, seed, max_batch=1)
    return any(tell.is_habit for _ in match for tell in read(bot).tells)
