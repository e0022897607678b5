"""What a call and each raise are worth, in chips, where a fold is worth 0."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from bots.cards.simulation.deals import Deals
from bots.cards.simulation.habits import RAISES, Facing, Habits, Rates, Spot, pressure, spot_of
from bots.cards.simulation.implied_odds import LaterRounds, Outlook
from game.cards import NO_LOW, Betting, View, hand_strengths
from game.cards.evaluator import Floats, split_pot

Flags = NDArray[np.bool_]


def bet_values(
    view: View, habits: Mapping[int, Habits], deals: Deals, resolve: Floats, bets: Sequence[int]
) -> list[float]:
    """The worth of bringing our bet in this round to each amount.

    In every deal the opponents fold, call or raise by their habits and their cards there. So a
    large bet wins more pots at once, but is called by better hands.
    """
    later = LaterRounds(view, [habits[seat] for seat in view.opponents])
    pays, raises, stays = _replies(view, habits, resolve, bets)
    shares = _shares(view, deals, stays)

    others = [view.seats[seat] for seat in view.opponents]
    owed = [[min(bet - other.bet, other.stack) for other in others] for bet in bets]
    paid = np.array(bets) - view.me.bet
    pots = view.pot + paid[:, np.newaxis] + np.einsum("bo,bod->bd", owed, pays)

    # Deals end the round in one of three ways. We decide on a raise without knowing the deal.
    contested, raised = stays.any(axis=1), raises.any(axis=1)
    endings = np.stack([contested & ~raised, raised], axis=1).astype(np.float64)
    chances = endings.mean(axis=2)
    weights = endings / np.maximum(endings.sum(axis=2, keepdims=True), 1)
    mean_pots = np.einsum("bed,bd->be", weights, pots)
    mean_shares = np.einsum("bed,bd->be", weights, pots * shares) / np.maximum(mean_pots, 1)
    company = np.einsum("bed,bod->beo", weights, stays)

    values = []
    for index, chips in enumerate(paid.tolist()):
        stack = view.me.stack - chips
        share, pot, present = (mean[index].tolist() for mean in (mean_shares, mean_pots, company))
        called, reraised = map(Outlook, share, pot, (stack, stack), present)
        if_called, if_raised = chances[index].tolist()
        value = (1 - if_called - if_raised) * (view.pot + chips) - chips
        if if_called:
            value += if_called * later.worth(called)
        if if_raised:
            value += if_raised * _worth_when_raised(view, later, reraised)
        values.append(value)
    return values


def keenest_caller(view: View, habits: Mapping[int, Habits], bet: int) -> float:
    """The greatest chance that any one opponent stays in against this bet."""
    return max(1 - rates.folds for rates in _reply_rates(view, habits, bet))


def _worth_when_raised(view: View, later: LaterRounds, outlook: Outlook) -> float:
    """The better of folding and calling a raise of one fixed bet, or of the pot."""
    is_limit = view.format.betting is Betting.FIXED_LIMIT
    extra = view.format.streets[view.street].limit_bet if is_limit else outlook.pot
    extra = min(extra, outlook.stack)
    pot = outlook.pot + extra * (1 + sum(outlook.present))
    return max(0, later.worth(outlook._replace(pot=pot, stack=outlook.stack - extra)) - extra)


def _replies(
    view: View, habits: Mapping[int, Habits], resolve: Floats, bets: Sequence[int]
) -> tuple[Flags, Flags, Flags]:
    """[bet][opponent][deal]: who pays our bet, who raises, and who is still in after any raise."""
    rates = np.array([_reply_rates(view, habits, bet) for bet in bets])[..., np.newaxis]
    folds = rates[:, :, 0]
    pays = resolve >= folds
    raises = pays & (resolve > 1 - rates[:, :, 1])
    facing_bet = Spot(view.street == 0, Facing.BET)
    folds_again = np.array([[habits[seat].rates(facing_bet).folds] for seat in view.opponents])
    squeezed = raises.any(axis=1, keepdims=True) & (resolve < folds + (1 - folds) * folds_again)
    return pays, raises, raises | (pays & ~squeezed)


def _reply_rates(view: View, habits: Mapping[int, Habits], bet: int) -> list[Rates]:
    """How each opponent answers once our bet stands at this amount."""
    decisions = view.decisions(view.street)
    acted = {event.seat for event in decisions}
    invested = {event.seat for event in decisions if event.amount}
    raises = sum(event.kind in RAISES for event in decisions)
    raises += bet > view.me.bet + view.choices.to_call
    cap = view.format.cap(view.street)
    is_open = bet < view.me.bet + view.me.stack and (cap is None or raises < cap)

    pot, replies = view.pot + bet - view.me.bet, []
    for seat in view.opponents:
        other = view.seats[seat]
        owed = min(max(bet - other.bet, 0), other.stack)
        if not owed and (seat in acted or not other.stack):
            replies.append(Rates(0, 0))
            continue
        spot = spot_of(view.street, owed > 0, raises > 0, seat in invested)
        rates = habits[seat].rates(spot, pressure(owed, pot))
        replies.append(rates if is_open else Rates(rates.folds, 0))
    return replies


def _shares(view: View, deals: Deals, stays: Flags) -> Floats:
    """[bet][deal]: our share of the pot against those who stay."""
    strengths = hand_strengths(view.format, deals.holes, deals.boards[:, np.newaxis])
    is_in = np.insert(stays, 0, True, axis=1)  # [bet][player][deal]
    # No high hand is as weak as NO_LOW, so those who fold win neither half.
    return split_pot([np.where(is_in, half.T, NO_LOW) for half in strengths], axis=1)[:, 0]
