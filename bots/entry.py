"""A built-in bot as a tournament entry."""

import hashlib
import inspect
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from bots.base import Bot
from bots.registry import available


@dataclass(frozen=True)
class BuiltIn:
    """`name` differs from `bot` only when the same bot enters twice."""

    name: str
    bot: str
    game: str = "dice"
    file = ""

    @property
    def bot_class(self) -> type[Bot]:
        return available(self.game)[self.bot]

    @cached_property
    def fingerprint(self) -> str:
        module = Path(inspect.getfile(self.bot_class))
        return hashlib.sha256(self.bot.encode() + module.read_bytes()).hexdigest()

    def create(self, seed: int) -> Any:
        return self.bot_class(seed)
