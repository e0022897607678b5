import pytest

from bots.cards.contest import CardContest
from bots.cards.simple import Caller, Random
from bots.entry import BuiltIn
from game.cards import FORMATS
from game.cards.match import play_match


@pytest.mark.parametrize("game", FORMATS)
def test_a_pairing_is_the_duplicate_match(game):
    a, b = (BuiltIn(name, name, game) for name in ("caller", "random"))
    pairing = CardContest(game=game, hands=6, seats=3).play(a, b, seed=4)
    match = play_match(FORMATS[game], Caller, Random, hands=6, seed=4, seats=3)
    assert (pairing.a, pairing.mean, pairing.ci95) == ("caller", match.mean, match.ci95)


def test_an_odd_number_of_hands_is_reported_as_played():
    assert CardContest(7, game="razz").rules.hands == 8


def test_the_curve_passes_through_the_result_of_a_shorter_match():
    a, b = (BuiltIn(name, name, "limit-holdem") for name in ("caller", "random"))
    short, long = (
        CardContest(hands, game="limit-holdem").play(a, b, seed=4) for hands in (100, 110)
    )
    assert dict(long.curve) == pytest.approx({100: short.mean, 110: long.mean})
