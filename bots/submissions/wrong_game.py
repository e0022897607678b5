"""Which game an entry that cannot play was meant for, if it was clearly another."""

import re

from bots.registry import GameSpec, games, spec
from bots.strategy_tables import StrategyTables, TableError

# A starter begins with the command that checks it.
_GAME_OPTION = re.compile(r"--game[ =]([\w-]+)")
# Anything longer is a student's data, and not worth reading once for every game.
_LONGEST_TABLE = 50_000


def games_with_bot(name: str) -> list[str]:
    return [game.name for game in games() if any(bot.name == name for bot in game.bots)]


def game_of_function(source: str, tried: str) -> GameSpec | None:
    """Games with one kind of contest can share a function, so its fault is then its own."""
    named = [game for game in games() if game.name in _GAME_OPTION.findall(source)]
    return named[0] if len(named) == 1 and named[0].contest is not spec(tried).contest else None


def game_of_table(text: str) -> GameSpec | None:
    if len(text) > _LONGEST_TABLE:
        return None
    return next((game for game in games() if _reads(game.strategies, text)), None)


def _reads(tables: StrategyTables | None, text: str) -> bool:
    if tables is None:
        return False
    try:
        tables.read_csv(text)
    except TableError:
        return False
    return True
