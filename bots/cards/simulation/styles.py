"""The five styles. They differ only in their parameters."""

from bots.base import Difficulty
from bots.cards.simulation.bot import SimulationBot, Style


class TightAggressive(SimulationBot):
    name = "tight-aggressive"
    title = "The Shark"
    difficulty = Difficulty.HARD
    description = "Plays few hands, bets them hard, and adapts to how you play."
    # Slightly wary of every chip, since the best of several noisy estimates is too high.
    style = Style(looseness=1, call_bias=-0.03, raise_bias=-0.08, sizes=(0.5, 1, 1.5))


class LooseAggressive(SimulationBot):
    name = "loose-aggressive"
    title = "The Tiger"
    difficulty = Difficulty.HARD
    description = "Plays many hands, and bets whenever it is close."
    style = Style(looseness=1.8, call_bias=0.1, raise_bias=0.12, sizes=(0.5, 0.75, 1))


class Rock(SimulationBot):
    name = "rock"
    title = "The Rock"
    difficulty = Difficulty.MEDIUM
    description = "Waits for very good cards, and hardly ever bluffs."
    style = Style(looseness=0.5, call_bias=-0.25, raise_bias=-0.35, sizes=(0.5, 1))


class CallingStation(SimulationBot):
    name = "calling-station"
    title = "The Doubter"
    difficulty = Difficulty.EASY
    description = "Calls with almost anything, and raises only with the best."
    style = Style(looseness=3.5, call_bias=0.6, raise_bias=-0.8, sizes=(0.5,), limps=True)


class Maniac(SimulationBot):
    name = "maniac"
    title = "The Maniac"
    difficulty = Difficulty.MEDIUM
    description = "Bets and raises big, with good cards or without."
    style = Style(looseness=4, call_bias=0.25, raise_bias=0.7, sizes=(1, 1.5))
