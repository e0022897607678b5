"""The tables that `benchmarks.card_strength` fills in. A new table is one more declaration."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from game.cards import FORMATS
from game.statistics import Estimate


class Goal(Enum):
    WIN = "the interval lies above zero"
    NOT_LOSE = "the interval does not lie below zero"

    def is_met(self, result: Estimate) -> bool:
        return result.low > 0 if self is Goal.WIN else result.high >= 0


@dataclass(frozen=True)
class Row:
    game: str
    seats: int = 6


@dataclass(frozen=True)
class Column:
    """One pairing. It is played in every row whose format both bots know."""

    bot: str
    opponent: str
    goal: Goal | None = None
    published: Mapping[Row, Estimate] = field(default_factory=dict)
    hands: int = 3000  # a cell, both passes together


@dataclass(frozen=True)
class StrengthTable:
    rows: tuple[Row, ...]
    columns: tuple[Column, ...]


SIX_SEATS = tuple(Row(game) for game in FORMATS)

# Published figures are by the authors of "Hand-written weights for a poker bot" (austegard.com).
# The source's network against its caller, its random player and its simulation bot.
_NETWORK = {
    Row("limit-holdem"): ((50, 6), (1, 5), (-6, 3)),
    Row("no-limit-holdem"): ((725, 60), (109, 32), (2, 10)),
    Row("no-limit-holdem", seats=2): ((513, 39), (158, 54), (-28, 17)),
    Row("omaha"): ((846, 85), (110, 36), (-29, 33)),
    Row("omaha-hilo"): ((40, 6), (-4, 5), (-9, 6)),
    Row("stud"): ((81, 8), (10, 5), (-5, 2)),
    Row("stud-hilo"): ((62, 6), (-9, 4), (-19, 3)),
    Row("razz"): ((57, 5), (38, 6), (-9, 3)),
    Row("five-card-stud"): ((83, 6), (31, 5), (-6, 3)),
    Row("five-card-draw"): ((77, 6), (83, 6), (3, 2)),
}
_V_CALLER, _V_RANDOM, _V_SIMULATION = (
    {row: Estimate(*figures[column]) for row, figures in _NETWORK.items()} for column in range(3)
)

TABLES = {
    "simulation": StrengthTable(
        SIX_SEATS,
        (
            Column(
                "tight-aggressive",
                "caller",
                Goal.WIN,
                {
                    Row("no-limit-holdem"): Estimate(1466, 89),
                    Row("limit-holdem"): Estimate(78, 10),
                    Row("omaha-hilo"): Estimate(55, 18),
                    Row("stud"): Estimate(110, 14),
                    Row("stud-hilo"): Estimate(131, 20),
                },
                hands=500,
            ),
            Column(
                "tight-aggressive",
                "random",
                Goal.WIN,
                {
                    Row("no-limit-holdem"): Estimate(222, 38),
                    Row("limit-holdem"): Estimate(39, 7),
                    Row("omaha-hilo"): Estimate(56, 13),
                    Row("stud"): Estimate(52, 7),
                    Row("stud-hilo"): Estimate(137, 9),
                },
                hands=500,
            ),
            Column("tight-aggressive", "simple-simulator", Goal.NOT_LOSE, hands=1200),
            Column("tight-aggressive", "full-modeler", hands=2000),
        ),
    ),
    "styles": StrengthTable(
        (Row("limit-holdem"),),
        tuple(
            Column(style, "tight-aggressive", hands=800)
            for style in ("loose-aggressive", "rock", "calling-station", "maniac")
        ),
    ),
    "hand-wired": StrengthTable(
        tuple(_NETWORK),
        (
            Column("hand-wired", "caller", Goal.WIN, _V_CALLER, hands=1000),
            Column("hand-wired-reader", "random", Goal.WIN, _V_RANDOM, hands=2000),
            Column("hand-wired", "random", published=_V_RANDOM, hands=1000),
            Column("hand-wired", "tight-aggressive", published=_V_SIMULATION, hands=1000),
        ),
    ),
}
