from itertools import product

import numpy as np
import pytest

from bots.dice.modeler import evidence
from bots.dice.modeler.bank import TERMS, DiceBank, winnings
from bots.dice.modeler.response import respond
from game.dice import BETS, DICE, Seat, value
from game.dice.strategy import SHAPE


def mean_winnings(strategy, belief, opponent):
    """The estimate's exact expectation: every sight of one hand, weighted by its probability."""
    total = 0.0
    for seat, bet in product(Seat, range(len(BETS))):
        we_play, they_play = strategy[seat.other, bet].mean(), opponent[seat, bet]
        chances = np.zeros(evidence.SIGHTS)
        chances[evidence.SHOWN] = we_play * they_play / len(DICE)
        if seat is Seat.SB:
            chances[evidence.PLAYED_UNSEEN] = (1 - we_play) * they_play.mean()
            chances[evidence.FOLDED] = 1 - they_play.mean()
        else:
            chances[evidence.FOLDED] = we_play * (1 - they_play.mean())
        total += (1 - chances.sum()) * winnings(strategy, belief, 1, np.zeros(evidence.SHAPE))
        for sight, chance in enumerate(chances):
            seen = np.zeros(evidence.SHAPE)
            seen[seat, bet, sight] = 1
            total += chance * winnings(strategy, belief, 1, seen)
    return total / (len(Seat) * len(BETS))


@pytest.fixture(params=range(3))
def tables(request):
    belief, opponent = np.random.default_rng(request.param).random((2, *SHAPE))
    return respond(belief, risk_limit=0.3), belief, opponent


def test_winnings_are_unbiased_under_a_wrong_belief_if_sixes_are_played(tables):
    strategy, belief, opponent = tables
    opponent[..., -1] = 1
    assert mean_winnings(strategy, belief, opponent) == pytest.approx(value(strategy, opponent))


def test_winnings_are_unbiased_once_the_belief_doubts_the_sixes(tables):
    strategy, belief, opponent = tables
    belief[..., -1] = 0.5
    assert mean_winnings(strategy, belief, opponent) == pytest.approx(value(strategy, opponent))


def test_winnings_err_low_when_sixes_are_folded_unexpectedly(tables):
    strategy, belief, opponent = tables
    belief[..., -1] = 0.99
    assert mean_winnings(strategy, belief, opponent) < value(strategy, opponent)


def test_the_bank_stops_growing_at_its_cap():
    bank = DiceBank()
    bank.add(10 * TERMS.cap, hands=2)
    assert bank.chips == TERMS.cap


def test_a_bank_in_debt_allows_no_risk():
    bank = DiceBank()
    bank.add(-TERMS.cap, hands=2)
    assert bank.risk_limit == 0


def test_breaking_even_slowly_empties_the_bank():
    bank = DiceBank()
    bank.add(0, hands=5_000)
    assert bank.risk_limit == 0
