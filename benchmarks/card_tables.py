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
class Table:
    rows: tuple[Row, ...]
    columns: tuple[Column, ...]


SIX_SEATS = tuple(Row(game) for game in FORMATS)

# Published figures are from "Hand-written weights for a poker bot" (austegard.com) and its data.
TABLES = {
    "simulation": Table(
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
            ),
            Column("tight-aggressive", "simple-simulator", Goal.NOT_LOSE),
            Column("tight-aggressive", "full-modeler"),
        ),
    ),
}
