"""What every bot has, whichever game it plays."""

from enum import IntEnum
from typing import ClassVar

import numpy as np


class Difficulty(IntEnum):
    EASY = 1
    MEDIUM = 2
    HARD = 3

    @property
    def label(self) -> str:
        return self.name.capitalize()


class Bot:
    """One instance plays one match. All its chance comes from `rng`, so a seed repeats it."""

    name: ClassVar[str]  # in commands, addresses and files
    title: ClassVar[str] = ""  # on pages, where it is a character. Without one, they use its name.
    difficulty: ClassVar[Difficulty]
    description: ClassVar[str]

    def __init__(self, seed: int | None = None) -> None:
        self.rng = np.random.default_rng(seed)
