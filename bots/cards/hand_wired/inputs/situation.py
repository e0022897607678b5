"""All that the network is told: cards and plain facts of the betting, with no judgement in them."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from game.cards import Cards, Format, Kind, View

SMALL_RAISE = 0.5  # of the pot
BETS = (Kind.BET, Kind.RAISE)


class Habits(NamedTuple):
    """How an opponent has played. The defaults are a sensible player, assumed of a stranger."""

    bet_frequency: float = 0.2  # of all decisions, the bets and raises
    fold_frequency: float = 0.4  # of the bets faced after the first round, those folded to


class Opponent(NamedTuple):
    up: Cards = ()
    bets_now: int = 0  # bets and raises in this round
    bets_before: int = 0
    yet_to_act: bool = False
    habits: Habits = Habits()


class Situation(NamedTuple):
    format: Format
    street: int
    cards: Cards
    board: Cards
    opponents: tuple[Opponent, ...]  # those still in the hand
    seats: int
    pot: int
    stack: int
    to_call: int = 0
    to_raise: int = 0  # what the small raise would cost; 0 when raising is not allowed
    draw: bool = False
    chance: float = 1.0  # the random input, from 0 to 1


def situation_of(view: View, habits: Callable[[int], Habits], chance: float) -> Situation:
    legal, decisions = view.choices, view.decisions()
    bets = Counter((e.seat, e.street == view.street) for e in decisions if e.kind in BETS)
    acted = {event.seat for event in decisions if event.street == view.street}
    opponents = (
        Opponent(
            view.seats[seat].up,
            bets[seat, True],
            bets[seat, False],
            seat not in acted,
            habits(seat),
        )
        for seat in view.opponents
    )
    return Situation(
        format=view.format,
        street=view.street,
        cards=view.cards,
        board=view.board,
        opponents=tuple(opponents),
        seats=len(view.seats),
        pot=view.pot,
        stack=view.me.stack,
        to_call=legal.to_call,
        to_raise=view.raise_size(SMALL_RAISE) - view.me.bet if legal.can_raise else 0,
        draw=legal.draw,
        chance=chance,
    )
