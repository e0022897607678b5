"""A tournament's results, and their JSON form."""

import json
import math
from dataclasses import dataclass, replace
from typing import Any, Self

from game.tournament.records import Pairing, Rules
from game.tournament.standings import Standing

FORMAT = 1


@dataclass(frozen=True)
class Results:
    """Standings, best first and broken entries last. `remaining` pairings are still to play."""

    rules: Rules
    seed: int | None
    standings: list[Standing]
    pairings: list[Pairing]
    remaining: int = 0
    title: str = ""

    @property
    def ranked(self) -> list[Standing]:
        return [standing for standing in self.standings if standing.status == "ok"]

    @property
    def broken(self) -> list[Standing]:
        return [standing for standing in self.standings if standing.status == "broken"]

    def public(self) -> Self:
        """Without the seed, which foretells a rerun's deals, and without students' own text."""
        standings = [
            replace(standing, file="", reason="", traceback="", output="")
            for standing in self.standings
        ]
        # No page shows a single pairing's curve, and they are most of a large class's file.
        pairings = [replace(pairing, curve=()) for pairing in self.pairings]
        return replace(self, seed=None, standings=standings, pairings=pairings)

    def to_json(self) -> str:
        document = {
            "format": FORMAT,
            "title": self.title,
            **vars(self.rules),
            "seed": self.seed,
            "remaining": self.remaining,
            "standings": [_written(standing) for standing in self.standings],
            "pairings": [_written(pairing) for pairing in self.pairings],
        }
        return json.dumps(document, allow_nan=False) + "\n"

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Raises ValueError for anything but this version's results."""
        try:
            document = json.loads(text)
            if document["format"] != FORMAT:
                raise ValueError(f"These results have format {document['format']}, not {FORMAT}.")
            return cls(
                Rules(*(document[key] for key in ("game", "hands", "unit", "decimals", "options"))),
                document["seed"],
                [Standing(**_read(row)) for row in document["standings"]],
                [Pairing(**_read(row)) for row in document["pairings"]],
                document["remaining"],
                document["title"],
            )
        except (KeyError, TypeError) as error:
            raise ValueError(f"These are not a tournament's results: {error!r}.") from error


def _written(record: Standing | Pairing) -> dict[str, Any]:
    row = {key: value for key, value in vars(record).items() if key != "conduct"}
    # JSON has no infinity, so an interval that too few hands leave unbounded is null.
    return row | {"ci95": None} if record.ci95 == math.inf else row


def _read(row: dict[str, Any]) -> dict[str, Any]:
    unbounded = row["ci95"] is None and row["mean"] is not None
    return row | {
        "ci95": math.inf if unbounded else row["ci95"],
        "curve": tuple(map(tuple, row["curve"])),
    }
