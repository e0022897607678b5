"""The decision rule, and the five scores that come out of it."""

from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from bots.cards.hand_wired.betting.opening import Bars, ratings_needed
from bots.cards.hand_wired.betting.opponents import Field
from bots.cards.hand_wired.inputs.encoding import Inputs
from bots.cards.hand_wired.wiring import Sum, Wiring, total
from game.cards import Betting


class Choice(StrEnum):
    """Each is the name of its output unit. In fixed limit the three raises are the same."""

    FOLD = "score: fold"
    CALL = "score: check or call"
    SMALL_RAISE = "score: raise half the pot"
    POT_RAISE = "score: raise the pot"
    MAX_RAISE = "score: raise the most"


class Reason(StrEnum):
    """The units that carry a decision."""

    ENTER = "the starting hand is good enough to call"
    OPEN = "the starting hand is good enough to raise"
    ODDS = "the share is enough to call"
    VALUE = "the share is enough to bet"
    BLUFF = "bluff"


RATING_TO_CALL, RATING_TO_RAISE = "rating needed to call", "rating needed to raise"
SHARE_TO_CALL, SHARE_TO_BET = "share needed to call", "share needed to bet"

# In shares of the pot. A bet needs more than a fair share, 1 / (n + 1), because weak hands fold.
BET_MARGIN = 0.07
MAX_BETS_FEARED = 3
# Where bets can grow with the pot, a mistake costs more later. (fixed limit, otherwise)
RAISE_MARGIN = (0.08, 0.14)  # for each bet so far in this round
CALL_MARGIN = (0.01, 0.06)  # for each bet believed
STACK_MARGIN = 0.2  # for a call of the whole stack
POT_RAISE_MARGIN = 0.08
MAX_RAISE_MARGIN = 0.25
# With over twice the pot behind, raising the most drives out all but calling stations.
DEEP_STACK = 2 / 3
BLUFF_FREQUENCY = 0.12

# Scores start here, so that a ReLU cuts off none that matters.
_BASE_SCORE = 1
_STEEP = 200  # turns a margin of half a point into a full yes
_OVERRULE = 2  # more than any hand can fall short by


class Margins(NamedTuple):
    """By how much each step is worth taking over the one before. Below zero, it is not."""

    call: Sum
    small_raise: Sum
    pot_raise: Sum
    max_raise: Sum


def decide(
    net: Wiring, inputs: Inputs, field: Field, share: Sum, start: Sum, bars: Bars, nuts: Sum
) -> Margins:
    first, later = inputs.streets[0], 1 - inputs.streets[0]
    at_stake = net.unit("stack at stake against a real bet", inputs.stake - field.wild)

    def weigh(name: str, has: Sum, needs: Sum, now: Sum) -> Sum:
        """A ReLU has no sign, so a margin takes one unit for and one against."""
        return net.when(name, has - needs, now) - net.when(f"not so: {name}", needs - has, now)

    to_enter, to_open = ratings_needed(net, inputs, field, bars, at_stake)
    entering = weigh(Reason.ENTER, start, net.when(RATING_TO_CALL, to_enter, first), first)
    opening = weigh(Reason.OPEN, start, net.when(RATING_TO_RAISE, to_open, first), first)

    to_call, to_bet = _shares_needed(net, inputs, field, at_stake, later)
    calling = weigh(Reason.ODDS, share, to_call, later)
    betting = weigh(Reason.VALUE, share, to_bet, later)
    bigger = weigh("worth a pot-sized bet", share, to_bet + POT_RAISE_MARGIN, later)
    depth = inputs.depth - DEEP_STACK - field.stations
    too_deep = net.unit("too deep to raise the most", 10 * depth, minor=True)
    biggest = weigh("worth the biggest bet", share, to_bet + MAX_RAISE_MARGIN + too_deep, later)
    # The bars rise with each bet, since bets speak of better hands. The nuts has none to fear.
    fearless = _OVERRULE * nuts
    return Margins(
        call=entering + calling + fearless,
        small_raise=opening + betting + fearless + _OVERRULE * _bluff(net, inputs, field, later),
        pot_raise=opening + bigger + fearless,
        max_raise=biggest - first,
    )


def score_choices(net: Wiring, margins: Margins) -> None:
    """Each score is the last one plus a margin, so the best is where the margins turn negative."""
    for choice, score in zip(
        Choice, accumulate(margins, initial=total([_BASE_SCORE])), strict=True
    ):
        net.unit(choice, score)


def _shares_needed(
    net: Wiring, inputs: Inputs, field: Field, at_stake: Sum, later: Sum
) -> tuple[Sum, Sum]:
    """To call, and to bet or raise."""
    big_bets = inputs.format.betting is not Betting.FIXED_LIMIT
    to_call = inputs.price + CALL_MARGIN[big_bets] * field.aggression + STACK_MARGIN * at_stake
    fair_share = total(so_many * (1 / (n + 1)) for n, so_many in inputs.against_exactly().items())
    bets = net.capped("bets to raise over", field.bets, MAX_BETS_FEARED, minor=True)
    to_bet = fair_share + BET_MARGIN + RAISE_MARGIN[big_bets] * bets
    to_bet += net.unit("calling needs more than betting", to_call - to_bet, minor=True)
    return net.when(SHARE_TO_CALL, to_call, later), net.when(SHARE_TO_BET, to_bet, later)


def _bluff(net: Wiring, inputs: Inputs, field: Field, later: Sum) -> Sum:
    """Now and then when folds alone would pay for the bet, and always then against the wild."""
    pays = net.capped("a bluff would pay", _STEEP * (field.all_fold - inputs.raise_price), 1)
    frequency = BLUFF_FREQUENCY + field.wild - field.aggression * BLUFF_FREQUENCY
    mood = net.capped("the random input says bluff", _STEEP * (frequency - inputs.chance), 1)
    return net.all_of(Reason.BLUFF, pays, mood, later)
