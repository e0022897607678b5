"""Hand histories in the PHH format. They are written from a view, so unseen cards are "??"."""

import json
from collections.abc import Iterable, Sequence

from game.cards import formats
from game.cards.deck import write_cards
from game.cards.events import Event, Kind
from game.cards.formats import Betting, Format
from game.cards.table import starting_stacks
from game.cards.view import View

# Antes, blinds and payouts are left out: a reader works them out from the rules.
_ACTIONS = {
    Kind.DEAL: "d dh {player} {cards}",
    Kind.BOARD: "d db {cards}",
    Kind.BRING_IN: "{player} pb",
    Kind.FOLD: "{player} f",
    Kind.CHECK: "{player} cc",
    Kind.CALL: "{player} cc",
    Kind.BET: "{player} cbr {to}",
    Kind.RAISE: "{player} cbr {to}",
    Kind.SHOW: "{player} sm {cards}",
}


def write_phh(view: View, names: Sequence[str] | None = None) -> str:
    """One hand, as the text of a .phh file. `names` are by seat."""
    if view.format.phh_code is None:
        raise ValueError(f"The PHH format has no code for {view.format.title.lower()}.")
    order = sorted(range(len(view.seats)), key=view.position)
    stacks = starting_stacks(view)
    fields = {
        "variant": view.format.phh_code,
        **_stakes(view.format, len(order)),
        "starting_stacks": [stacks[seat] for seat in order],
        "actions": [_action(view, event) for event in view.events if event.kind in _ACTIONS],
        "seats": [seat + 1 for seat in order],
    }
    if names is not None:
        fields["players"] = [names[seat] for seat in order]
    if view.result is not None:
        fields["finishing_stacks"] = [view.seats[seat].stack for seat in order]
    return "".join(f"{key} = {_toml(value)}\n" for key, value in fields.items())


def write_phhs(views: Iterable[View], names: Sequence[str] | None = None) -> str:
    """Several hands, as the text of a .phhs file."""
    return "\n".join(f"[{n}]\n{write_phh(view, names)}" for n, view in enumerate(views, start=1))


def _stakes(format: Format, seats: int) -> dict[str, object]:
    stakes: dict[str, object] = {
        "ante_trimming_status": True,
        "antes": [formats.ANTE if format.stud else 0] * seats,
    }
    if format.stud:
        stakes["bring_in"] = formats.BRING_IN
    else:
        stakes["blinds_or_straddles"] = [formats.SMALL_BLIND, formats.BIG_BLIND] + [0] * (seats - 2)
    if format.betting is Betting.FIXED_LIMIT:
        return stakes | {"small_bet": formats.SMALL_BET, "big_bet": formats.BIG_BET}
    return stakes | {"min_bet": formats.BIG_BLIND}


def _action(view: View, event: Event) -> str:
    player = f"p{view.position(event.seat) + 1}"
    return _ACTIONS[event.kind].format(player=player, cards=write_cards(event.cards), to=event.to)


def _toml(value: object) -> str:
    """JSON's strings, numbers and lists are TOML too, once the delete character is escaped."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
