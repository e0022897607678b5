import pytest

from game.dice import Ending, Seat, settle


@pytest.mark.parametrize(
    ("hand", "ending", "sb_wins"),
    [
        ((10, 6, 1, False, True), Ending.SB_FOLDED, -1),
        ((10, 1, 6, True, False), Ending.BB_FOLDED, 2),
        ((10, 5, 4, True, True), Ending.SHOWDOWN, 10),
        ((3, 4, 5, True, True), Ending.SHOWDOWN, -3),
        ((18, 2, 2, True, True), Ending.SHOWDOWN, 0),
    ],
)
def test_each_ending_pays_what_the_rules_say(hand, ending, sb_wins):
    outcome = settle(*hand)
    assert outcome.ending is ending
    assert (outcome.payoff(Seat.SB), outcome.payoff(Seat.BB)) == (sb_wins, -sb_wins)
