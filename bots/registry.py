"""Every game and its bots, by the names that commands and addresses use."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from importlib.resources import files
from string import Template
from typing import Any

from bots.base import Bot
from bots.marking.terms import Marking
from bots.strategy_tables import StrategyTables
from game.tournament import Rules, Run

# Each has `SPECS`, and is imported only when reached, so that dice never waits for pokerkit.
_BUILT_IN = ("bots.dice.spec", "bots.trees.spec", "bots.cards.spec")
DEFAULT_GAME = "dice"
_registered: list["GameSpec"] = []


class UnknownBotError(ValueError):
    """No such game, or no such bot in it."""


@dataclass(frozen=True)
class GameSpec:
    """A game, as far as it needs no Django."""

    name: str
    title: str
    bots: Sequence[type[Bot]]
    contest: Callable[..., Any]  # a subclass of `BaseContest`
    default_hands: int = 1000
    unit: str = "chips a hand"  # as results files have it; people are shown `unit_in_words`
    decimals: int = 3
    max_seats: int = 2
    ring: Callable[..., Run] | None = None  # called as `bots.cards.ring.Ring` is
    strategies: StrategyTables | None = None  # its contest then measures each entry's
    takes_submissions: bool = False
    marking: Marking | None = None  # for `--mark panel` and for advice; it needs `strategies`
    starter: str = ""  # the package whose starter.py.txt is what `new` writes
    check_against: Sequence[str] = ()  # the bots that `check` plays; or else all of them

    def starter_code(self) -> str:
        code = files(self.starter).joinpath("starter.py.txt").read_text(encoding="utf-8")
        return Template(code).substitute(game=self.name, title=self.title)

    def rules(self, hands: int, **options: int) -> Rules:
        return Rules(self.name, hands, self.unit, self.decimals, options)


def register(spec: GameSpec) -> None:
    """Add a game from outside. Call it on import, so that worker processes have the game too."""
    if any(each.name == spec.name for each in games()):
        raise ValueError(f"There is already a game called {spec.name!r}.")
    _registered.append(spec)


def games() -> Iterator[GameSpec]:
    for module in _BUILT_IN:
        yield from import_module(module).SPECS
    yield from _registered


def spec(name: str) -> GameSpec:
    for each in games():
        if each.name == name:
            return each
    known = ", ".join(each.name for each in games())
    raise UnknownBotError(f"There is no game called {name!r}. Choose from: {known}.")


def available(game: str = DEFAULT_GAME) -> Mapping[str, type[Bot]]:
    """The bots that play `game`, by name."""
    return {bot.name: bot for bot in spec(game).bots}


def create(name: str, game: str = DEFAULT_GAME, seed: int | None = None) -> Any:
    """A fresh bot with an empty memory. Make one for each opponent."""
    known = available(game)
    if name not in known:
        raise UnknownBotError(
            f"There is no {game} bot called {name!r}. Choose from: {', '.join(known)}."
        )
    return known[name](seed)
