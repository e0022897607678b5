"""A built-in bot as a tournament entry."""

import hashlib
import inspect
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from bots.registry import available, create


@dataclass(frozen=True)
class BuiltIn:
    """`name` differs from `bot` only when the same bot enters twice."""

    name: str
    bot: str
    game: str = "dice"
    file = ""

    @cached_property
    def fingerprint(self) -> str:
        module = Path(inspect.getfile(available(self.game)[self.bot]))
        return hashlib.sha256(self.bot.encode() + module.read_bytes()).hexdigest()

    def create(self, seed: int) -> Any:
        return create(self.bot, self.game, seed)
