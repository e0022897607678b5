from bots.registry import GameSpec
from bots.submissions.trees.contest import TreeContest
from bots.trees import BOTS
from game.trees.rules import GAMES

SPECS = [
    GameSpec(
        name,
        game.title,
        [bot.playing(game) for bot in BOTS],
        TreeContest,
        default_hands=500_000,
    )
    for name, game in GAMES.items()
]
