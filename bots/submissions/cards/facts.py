"""A seat's view as plain data for a submission. A view has no hidden card, so neither has this."""

from collections.abc import Iterable

from game.cards import Betting, Card, Event, Kind, Legal, Ranking, View, category, write_cards
from game.cards.events import DECISIONS

_LETTERS = {
    Kind.FOLD: "f",
    Kind.CHECK: "c",
    Kind.CALL: "c",
    Kind.BET: "r",
    Kind.RAISE: "r",
    Kind.DISCARD: "d",
}


def turn_facts(view: View) -> dict[str, object]:
    legal = view.legal or Legal()
    moves = [event for event in view.events if event.kind in _LETTERS]
    best = view.made_hand(view.seat, Ranking.HIGH)
    assert best is not None
    return {
        "cards": _codes(view.cards),
        "board": _codes(view.board),
        "situation": f"{write_cards(view.cards + view.board)}:{_history(view, moves)}",
        "pot": view.pot,
        "to_call": legal.to_call,
        "legal": _words(view.legal) if view.legal else [],
        "seat": view.seat,
        "game": view.format.name,
        "street": view.street,
        "button": view.button,
        "category": int(category(best.strength)),
        "min_raise_to": legal.min_raise_to,
        "max_raise_to": legal.max_raise_to,
        "stacks": [seat.stack for seat in view.seats],
        "bets": [seat.bet for seat in view.seats],
        "folded": [seat.folded for seat in view.seats],
        "up_cards": [_codes(seat.up) for seat in view.seats],
        "discards": _codes(view.discards),
        "history": [(move.street, move.seat, move.kind, _amount(move)) for move in moves],
    }


def hand_facts(view: View) -> dict[str, object]:
    assert view.result is not None
    shown = [_codes(view.result.shown.get(seat, ())) for seat in range(len(view.seats))]
    others = (cards for seat, cards in enumerate(shown) if cards and seat != view.seat)
    return turn_facts(view) | {
        # The view's own pot is empty by now.
        "pot": sum(event.amount for event in view.events if event.kind in (Kind.RETURN, Kind.WIN)),
        "payoff": view.result.payoffs[view.seat],
        "opponent_cards": next(others, []),
        "shown": shown,
        "payoffs": view.result.payoffs,
    }


def _codes(cards: Iterable[Card]) -> list[str]:
    return [write_cards([card]) for card in cards]


def _words(legal: Legal) -> list[str]:
    if legal.draw:
        return ["discard"]
    words = ["fold", "call", "raise"] if legal.can_fold else ["check", "bet"]
    return words if legal.can_raise else words[:-1]


def _amount(move: Event) -> int:
    return move.to if move.kind in DECISIONS else len(move.cards)


def _history(view: View, moves: list[Event]) -> str:
    """As in "rc/cr", "r60c/" or "cc/d2d0"."""
    with_amount = "d" if view.format.betting is Betting.FIXED_LIMIT else "dr"
    rounds = [""] * (view.street + 1)
    for move in moves:
        letter = _LETTERS[move.kind]
        rounds[move.street] += f"{letter}{_amount(move)}" if letter in with_amount else letter
    return "/".join(rounds)
