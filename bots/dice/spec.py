from bots.dice import BOTS
from bots.registry import GameSpec
from bots.submissions.contest import DiceContest

SPECS = [GameSpec("dice", "Dice poker", BOTS, DiceContest, 2_000_000, takes_submissions=True)]
