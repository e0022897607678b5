"""One cell of a strength table: playing it, and remembering the result."""

import hashlib
import inspect
import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cache, partial
from pathlib import Path

import bots
import game.cards
from bots.cards import base, drawing
from game.cards.match import play_match
from game.statistics import Estimate
from game.tournament.seeds import derive_seed

FILE_FORMAT = 1


@dataclass(frozen=True)
class Cell:
    bot: str
    opponent: str
    game: str
    seats: int
    hands: int
    seeds: str  # the name of a set of deals; no two names share any

    def play(self) -> Estimate:
        a, b = (partial(bots.create, name, self.game) for name in (self.bot, self.opponent))
        seed = derive_seed(self.seats, self.seeds, self.game)
        return play_match(game.cards.FORMATS[self.game], a, b, self.hands, seed, self.seats)

    def key(self) -> str:
        """It changes with the code of either bot or of the game, so no result outlives its code."""
        known = bots.available(self.game)
        code = (known[self.bot], known[self.opponent], base, drawing)
        sources = [_family(Path(inspect.getfile(part))) for part in code]
        sources.append(Path(inspect.getfile(game.cards)).parent)
        return json.dumps([FILE_FORMAT, asdict(self), *map(_digest, sources)])


class Results:
    """A file with one line of JSON a finished cell."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._known: dict[str, Estimate] = {}
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        for line in path.read_text(encoding="utf-8", errors="replace").splitlines():
            # A run that was killed may have left half a line. That cell is played again.
            with suppress(ValueError, KeyError, TypeError):
                record = json.loads(line)
                self._known[record["key"]] = Estimate(record["mean"], record["ci95"])

    def get(self, cell: Cell) -> Estimate | None:
        return self._known.get(cell.key())

    def add(self, cell: Cell, result: Estimate) -> None:
        self._known[cell.key()] = result
        with self._path.open("a", encoding="utf-8") as file:
            file.write("\n" + json.dumps({"key": cell.key(), **asdict(result)}))


def _family(module: Path) -> Path:
    """The package of a bot family, or its module if it is just one."""
    return module if module.parent == Path(inspect.getfile(base)).parent else module.parent


@cache
def _digest(source: Path) -> str:
    files = [source] if source.is_file() else [*source.rglob("*.py"), *source.rglob("*.json")]
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(files))).hexdigest()[:12]
