"""The luck-adjusted score: judge the decision, not the dice.

    score = par + (played - best) * gain

`par` is what a best response to the bot wins in this seat, averaged over the bets that can be
dealt. `gain` is what playing on wins over folding in this situation, `best` is 1 where that is
positive, and `played` is 1 for a bet or call. When the bot folds first there is no decision, and
the score is par.

Whatever a person does, the score has the same expectation as their chips.
"""

from collections.abc import Sequence

from game.dice.rules import BETS, BIG_BLIND, DICE, SMALL_BLIND, Seat
from game.dice.strategy import Strategy, rows_of
from game.dice.values import TIE, advantages


def par(bot: Strategy, seat: Seat, bets: range = BETS) -> float:
    """The best possible score per hand against `bot`, in this seat."""
    gains = advantages(bot)[seat, rows_of(bets)]
    bet_rate = bot[Seat.SB, rows_of(bets)].sum() / gains.size
    as_big_blind = SMALL_BLIND * (1 - bet_rate) - BIG_BLIND * bet_rate
    always_folding = -SMALL_BLIND if seat == Seat.SB else as_big_blind
    return float(always_folding + gains[gains > TIE].sum() / gains.size)


def gain(seat: Seat, bet: int, die: int, bot_plays: Sequence[float]) -> float:
    """What playing on wins over folding, if the bot plays each die with these probabilities.

    as SB: 3 + sum_j y[j] * (B * sign(d - j) - 2) / 6
    as BB: 2 + B * sum_i x[i] * sign(d - i) / sum_i x[i]
    """
    played = sum(bot_plays)
    showdowns = bet * (sum(bot_plays[: die - 1]) - sum(bot_plays[die:]))
    if seat == Seat.SB:
        return SMALL_BLIND + BIG_BLIND + (showdowns - BIG_BLIND * played) / len(DICE)
    return BIG_BLIND + showdowns / played if played else 0.0


def decision_cost(gain: float, played: bool) -> float:
    """The chips that a decision gives up, on average. The score is par minus this."""
    return max(0.0, -gain if played else gain)
