from textwrap import dedent

import pytest

from bots.cards.contest import CardContest
from bots.entry import BuiltIn
from bots.submissions.entries import Function
from bots.submissions.isolation.limits import Limits
from game.tournament import BrokenEntryError

ACT = "def act(turn):\n"
CALLER = ACT + "    return 'call'\n"
# The built-in `aggressive`, in a game without a draw.
AGGRESSIVE = """\
def act(turn):
    if "raise" not in turn.legal:
        return "call"
    by_the_pot = turn.bets[turn.seat] + 2 * turn.to_call + turn.pot
    return "raise", min(max(by_the_pot, turn.min_raise_to), turn.max_raise_to)
"""


def function(source, name="ada"):
    return Function(name, f"{name}.py", dedent(source))


def limits(**changes):
    """More time than a busy machine needs."""
    return Limits(**{"seconds": 60, "sandbox": False} | changes)


def play(source, game="limit-holdem", against="random", hands=8, seats=2, seed=1, **changes):
    contest = CardContest(hands, limits=limits(**changes), game=game, seats=seats)
    return contest.play(function(source), BuiltIn(against, against, game), seed)


def printed(source, **options):
    return play(source, **options).conduct["ada"].output


def reason(source, **options):
    with pytest.raises(BrokenEntryError) as caught:
        play(source, **options)
    assert caught.value.incident.name == "ada"
    return caught.value.incident.reason
