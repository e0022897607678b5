import numpy as np
import pytest

from game.dice import Ending, Seat, best_response, equilibrium, score
from game.dice.values import advantages
from tests.game.dice.reference import branches, random_strategy

NEVER_BETS = np.zeros((2, 16, 6))


def scored_hands(person, bot, seat):
    """Rows of probability, chips and score, for every way that a hand can go."""
    par, rows = score.par(bot, seat), []
    for chance, bet, die, played, outcome in branches(person, bot, seat):
        acted = seat is Seat.SB or outcome.ending is not Ending.SB_FOLDED
        gain = score.gain(seat, bet, die, bot[seat.other, bet - 3])
        rows.append((chance, outcome.payoff(seat), par - acted * score.decision_cost(gain, played)))
    return np.array(rows).T


@pytest.mark.parametrize("seat", Seat)
@pytest.mark.parametrize("bot", [equilibrium(), NEVER_BETS, random_strategy(1), random_strategy(2)])
def test_score_and_chips_have_the_same_expectation(bot, seat):
    chance, chips, scores = scored_hands(random_strategy(3), bot, seat)
    assert chance @ scores == pytest.approx(chance @ chips)


@pytest.mark.parametrize("seat", Seat)
def test_flawless_play_scores_par_on_every_hand(seat):
    bot = random_strategy(4)
    chance, _, scores = scored_hands(best_response(bot), bot, seat)
    assert scores[chance > 0] == pytest.approx(score.par(bot, seat))


def test_the_best_score_against_the_equilibrium_is_zero():
    assert sum(score.par(equilibrium(), seat) for seat in Seat) == pytest.approx(0, abs=1e-12)


def test_the_gain_of_one_decision_agrees_with_the_table_of_gains():
    bot = random_strategy(5)
    gains = advantages(bot)
    gains[Seat.BB] /= bot[Seat.SB].mean(axis=1, keepdims=True)  # given that it is asked
    for (seat, bet, die), gain in np.ndenumerate(gains):
        assert score.gain(Seat(seat), bet + 3, die + 1, bot[1 - seat, bet]) == pytest.approx(gain)
