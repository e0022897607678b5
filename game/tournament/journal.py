"""Finished pairings on disk, one JSON line each, so that a second run can skip them."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from game.tournament.records import Conduct, Pairing, TournamentError

FORMAT = 1
FILE_NAME = "pairings.jsonl"


class Journal:
    """Pairings by a key that covers all they depend on. `seed` is that of the latest one."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.seed: int | None = None
        self.pairings: dict[str, Pairing] = {}
        if self.path.exists():
            self._load()

    def add(self, key: str, seed: int, pairing: Pairing) -> None:
        row = {"format": FORMAT, "key": key, "seed": seed, "pairing": pairing}
        with self.path.open("a", encoding="utf-8") as file:
            # The line break comes first, so that a line cut short spoils no later one.
            file.write("\n" + json.dumps(row, default=_plain, separators=(",", ":")))
        self.pairings[key] = pairing
        self.seed = seed

    def _load(self) -> None:
        with self.path.open("rb") as file:
            for line in file:
                try:
                    row = json.loads(line)
                    if row["format"] != FORMAT:
                        raise TournamentError(
                            f"{self.path} was written by another version. Choose a new folder."
                        )
                    self.pairings[row["key"]] = _pairing(**row["pairing"])
                    self.seed = row["seed"]
                except (KeyError, TypeError, ValueError):
                    continue  # A damaged line only means that its pairing is played again.


def _plain(value: Any) -> Any:
    return value.tolist() if isinstance(value, np.ndarray) else vars(value)


def _pairing(curve: list[Any], conduct: dict[str, Any], **result: Any) -> Pairing:
    return Pairing(
        **result,
        curve=tuple(map(tuple, curve)),
        conduct={name: _conduct(**row) for name, row in conduct.items()},
    )


def _conduct(strategy: list[Any] | None, output: str) -> Conduct:
    return Conduct(None if strategy is None else np.array(strategy), output)
