"""Which game a broken entry was written for, if it was clearly another."""

import re
from collections.abc import Sequence

from bots.entry import BuiltIn
from bots.registry import GameSpec, available, games
from bots.submissions.entries import Function, StrategyCsv, Submission
from bots.submissions.intake.field import gather

# A starter begins with the command that checks it.
_GAME_OPTION = re.compile(r"--game[ =]([\w-]+)")


def intended_game(entry: BuiltIn | Submission, words: Sequence[str], tried: str) -> GameSpec | None:
    """`words` are the ENTRY words that gave `entry` for the game `tried`."""
    if isinstance(entry, Function):
        fitting = [game for game in games() if game.name in _GAME_OPTION.findall(entry.source)]
    else:
        paths = [word for word in words if word not in available(tried)]
        fitting = [game for game in games() if _is_a_table_of(game, entry.file, paths)]
    return fitting[0] if len(fitting) == 1 and fitting[0].name != tried else None


def _is_a_table_of(game: GameSpec, file: str, paths: Sequence[str]) -> bool:
    takes_tables = game.takes_submissions and game.strategies
    entries = gather(paths, game.name).submissions if takes_tables else []
    return any(isinstance(each, StrategyCsv) and each.file == file for each in entries)
