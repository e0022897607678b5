from bots.registry import GameSpec
from bots.strategy_tables import StrategyTables
from bots.submissions.trees.blind_spots import BLIND_SPOTS, answer_rates
from bots.submissions.trees.contest import TreeContest
from bots.submissions.trees.measure import STORED
from bots.submissions.trees.strategy_csv import read_table, write_table
from bots.trees import BOTS
from bots.trees.fixed import Honest
from bots.trees.grids import grids
from bots.trees.leaks import best_repairs, largest_leaks
from bots.trees.marking import TreeMarking
from game.trees import exploitability, value
from game.trees.rules import GAMES, TreeGame
from game.trees.tree import tree_of


def _tables(game: TreeGame) -> StrategyTables:
    strategy = TreeMarking(game).strategy
    return StrategyTables(
        shape=tree_of(game).legal.reshape(STORED).shape,
        read_csv=lambda text: read_table(game, text).chances.reshape(STORED),
        value=lambda a, b: value(strategy(a), strategy(b)),
        exploitability=lambda stored: max(0.0, exploitability(strategy(stored))),
        leaks=lambda stored: largest_leaks(strategy(stored)),
        grids=lambda stored: grids(strategy(stored)),
        repairs=lambda stored: best_repairs(strategy(stored)),
        starter=lambda: write_table(Honest.playing(game)().strategy()),
        blind_spots=BLIND_SPOTS,
        answer_rates=lambda own, opponent: answer_rates(game, own, opponent),
    )


SPECS = [
    GameSpec(
        name,
        game.title,
        [bot.playing(game) for bot in BOTS],
        TreeContest,
        default_hands=500_000,
        strategies=_tables(game),
        takes_submissions=True,
        marking=TreeMarking(game),
        starter="bots.submissions.trees",
        # One that does anything, one that never bluffs, and one that cannot be beaten.
        check_against=("random", "honest", "equilibrium"),
    )
    for name, game in GAMES.items()
]
