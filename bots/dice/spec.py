from bots.dice import BOTS
from bots.dice.leaks import largest_leaks
from bots.registry import GameSpec
from bots.strategy_tables import Grid, StrategyTables
from bots.submissions.dice.contest import DiceContest
from bots.submissions.dice.strategy_csv import read_table
from game.dice import BETS, DICE, Seat, Strategy, exploitability
from game.dice.strategy import SHAPE


def grids(strategy: Strategy) -> list[Grid]:
    """One for each seat, with the six on top."""
    return [
        Grid(caption, "die (down) and bet (across)", DICE[::-1], BETS, strategy[seat].T[::-1])
        for seat, caption in ((Seat.SB, "Bets as small blind"), (Seat.BB, "Calls as big blind"))
    ]


SPECS = [
    GameSpec(
        "dice",
        "Dice poker",
        BOTS,
        DiceContest,
        default_hands=2_000_000,
        strategies=StrategyTables(SHAPE, read_table, exploitability, largest_leaks, grids),
        takes_submissions=True,
    )
]
