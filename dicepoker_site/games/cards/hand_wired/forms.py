"""Any cards and any situation, as a form. The number of cards says which round it is."""

from itertools import accumulate
from typing import Any

from django import forms
from django.http import QueryDict

from bots.cards.hand_wired.inputs.situation import SMALL_RAISE, Habits, Opponent, Situation
from game.cards import BIG_BLIND, Betting, Cards, Format, parse_cards, write_cards
from game.cards.formats import STACK

MAX_CHIPS = 10 * STACK
USUAL_SEATS = 6
# The first is all that `hand-wired` ever assumes. The reader can come to any of them.
HABITS = {
    "Strangers": Habits(),
    "Wild": Habits(bet_frequency=0.4, fold_frequency=0.33),
    "Never fold": Habits(bet_frequency=0.05, fold_frequency=0),
    "Timid": Habits(bet_frequency=0.1, fold_frequency=0.7),
}
DRAW_ROUNDS = ("Before the draw", "At the draw", "After the draw")

_EXAMPLE_FACTS = {
    **{"opponents": 2, "bets": 1, "yet_to_act": 0, "pot": 160, "to_call": 20, "stack": 1900},
    **{"habits": "Strangers", "chance": 50, "round": "At the draw"},
}
_EXAMPLE_CARDS = {
    "omaha": {"cards": "As Ks Qd Jh", "board": "Kh Ts 4s"},
    "omaha-hilo": {"cards": "As 2s Kd 5h", "board": "Kh 7s 4c"},
    "stud": {"cards": "Ks 9s Kd 4s", "up": "Qh 7c 8d 8c"},
    "stud-hilo": {"cards": "As 4s 6d 2h 7s", "up": "Qh 7c Jd 8d 8c Kc"},
    "razz": {"cards": "As 4s 6d 2h", "up": "Qh 7c 8d 3c"},
    "five-card-stud": {"cards": "Ks 9s Kd", "up": "Qh 7c 8d 8c"},
    "five-card-draw": {"cards": "Ks 9s 4s Js 7d"},
}
_HOLDEM_EXAMPLE = {"cards": "Ks Qs", "board": "Kh 9s 4s"}


class CardsField(forms.CharField):
    def __init__(self, label: str, help_text: str = "") -> None:
        attributes = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}
        widget = forms.TextInput({"data-cards": True, **attributes})
        super().__init__(
            label=label, help_text=help_text, widget=widget, required=False, max_length=120
        )

    def clean(self, value: Any) -> Cards:
        try:
            return parse_cards(super().clean(value))
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


class SituationForm(forms.Form):
    cards = CardsField("Its cards")
    board = CardsField("The board")
    up = CardsField("Opponents’ up cards", "One opponent’s, then the next one’s.")
    round = forms.ChoiceField(choices=[(name, name) for name in DRAW_ROUNDS])
    opponents = forms.IntegerField(min_value=1)
    yet_to_act = forms.IntegerField(label="Yet to act", min_value=0)
    bets = forms.IntegerField(label="Their bets", min_value=0, max_value=4)
    pot = forms.IntegerField(min_value=1, max_value=MAX_CHIPS)
    to_call = forms.IntegerField(label="To call", min_value=0, max_value=MAX_CHIPS)
    stack = forms.IntegerField(label="Its stack", min_value=1, max_value=MAX_CHIPS)
    habits = forms.ChoiceField(label="Their habits", choices=[(name, name) for name in HABITS])
    chance = forms.IntegerField(
        label="Random input",
        min_value=0,
        max_value=100,
        widget=forms.NumberInput({"type": "range"}),
        help_text="Far left allows a bluff.",
    )

    def __init__(self, format: Format, query: QueryDict) -> None:
        """An example fills in whatever the query leaves out."""
        example = _EXAMPLE_FACTS | _EXAMPLE_CARDS.get(format.name, _HOLDEM_EXAMPLE)
        super().__init__(example | query.dict(), label_suffix="")
        self.format = format
        wanted = {
            "board": format.board_size > 0,
            "up": format.stud,
            "opponents": not format.stud,
            "round": any(street.draw for street in format.streets),
        }
        self.fields = {name: field for name, field in self.fields.items() if wanted.get(name, True)}

    def card_fields(self) -> list[forms.BoundField]:
        return [field for field in self if isinstance(field.field, CardsField)]

    def betting_fields(self) -> list[forms.BoundField]:
        return [field for field in self if not isinstance(field.field, CardsField)]

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            self.situation = self._situation(self.cleaned_data)
        return self.cleaned_data

    def _situation(self, facts: dict[str, Any]) -> Situation:
        cards, board, up = (facts.get(name, ()) for name in ("cards", "board", "up"))
        CardsField("").clean(write_cards(cards + board + up))  # no card in two places
        pot, to_call, stack = facts["pot"], facts["to_call"], facts["stack"]
        if to_call > min(pot, stack):
            raise forms.ValidationError("A call cannot cost more than the pot or the stack.")
        street = self._street(cards, board, facts.get("round"))
        opponents = self._opponents(facts, self._up_cards(up, street))
        raise_by = max(BIG_BLIND, to_call, round(SMALL_RAISE * (pot + to_call)))
        if self.format.betting is Betting.FIXED_LIMIT:
            raise_by = self.format.streets[street].limit_bet
        return Situation(
            format=self.format,
            street=street,
            cards=cards,
            board=board,
            opponents=opponents,
            seats=max(USUAL_SEATS, len(opponents) + 1),
            pot=pot,
            stack=stack,
            to_call=to_call,
            to_raise=min(to_call + raise_by, stack) if to_call < stack else 0,
            draw=facts.get("round") == DRAW_ROUNDS[1],
            chance=facts["chance"] / 100,
        )

    def _street(self, cards: Cards, board: Cards, draw_round: str | None) -> int:
        streets = self.format.streets
        holes = list(accumulate(len(street.hole) for street in streets))
        boards = list(accumulate(street.board for street in streets))
        for place, chosen, sizes in (("Its hand", cards, holes), ("The board", board, boards)):
            if len(chosen) not in sizes:
                *fewer, most = sorted(set(sizes))
                allowed = f"{', '.join(map(str, fewer))} or {most}" if fewer else most
                raise forms.ValidationError(f"{place} needs {allowed} cards, not {len(chosen)}.")
        if draw_round:
            return int(draw_round != DRAW_ROUNDS[0])
        return list(zip(holes, boards, strict=True)).index((len(cards), len(board)))

    def _up_cards(self, up: Cards, street: int) -> list[Cards]:
        """By opponent."""
        each = sum(sum(dealt.hole) for dealt in self.format.streets[: street + 1])
        if not each:
            # One too many is enough to be refused, however many were asked for.
            return [()] * min(self.cleaned_data["opponents"], self.format.max_seats)
        if not up or len(up) % each:
            raise forms.ValidationError(
                f"In this round each opponent shows {each}, so {len(up)} up cards do not fit."
            )
        return [up[start : start + each] for start in range(0, len(up), each)]

    def _opponents(self, facts: dict[str, Any], up_cards: list[Cards]) -> tuple[Opponent, ...]:
        """The first one made the bets, and the last ones are yet to act."""
        count, most = len(up_cards), self.format.max_seats - 1
        if count > most:
            raise forms.ValidationError(f"{self.format.title} has at most {most} opponents.")
        if facts["yet_to_act"] > count:
            raise forms.ValidationError("More opponents are yet to act than are in the hand.")
        return tuple(
            Opponent(
                up=up,
                bets_now=0 if place else facts["bets"],
                yet_to_act=place >= count - facts["yet_to_act"],
                habits=HABITS[facts["habits"]],
            )
            for place, up in enumerate(up_cards)
        )
