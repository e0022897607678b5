"""Why the network acted, in plain words. Every figure in them is the value of one of its units."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.template.defaultfilters import pluralize
from django.utils.text import get_text_list

from bots.cards.hand_wired.betting import decision
from bots.cards.hand_wired.betting.decision import Choice, Reason
from bots.cards.hand_wired.blueprint import POT_SHARE, SHARE_AGAINST_ONE, STARTING_RATING
from bots.cards.hand_wired.reading.lows import MADE_LOW
from bots.cards.hand_wired.shares.nuts import NUTS
from bots.cards.hand_wired.shares.shared_hands import PLAYS_THE_BOARD
from bots.cards.hand_wired.thought import Thought
from dicepoker_site.games.cards.hand_wired.layers import FIRES_ABOVE, LayerView
from game.cards import Betting

_SIZES = {
    Choice.SMALL_RAISE: "half the pot",
    Choice.POT_RAISE: "the pot",
    Choice.MAX_RAISE: "the most",
}
# What else moves a share, by how the names of its units begin.
_ALLOWANCES = {
    "chance to improve": "the chance to improve",
    MADE_LOW: "its low",
    "low half, ": "its draw to a low",
    "a low takes half": "a split pot",
    "a low may take half": "the chance of an opponent’s low",
}


class Gauge(NamedTuple):
    """In points out of 100."""

    title: str
    has: int
    to_call: int
    to_raise: int


class Score(NamedTuple):
    label: str
    value: float
    is_legal: bool
    is_chosen: bool


@dataclass(frozen=True)
class Explanation:
    thought: Thought

    @property
    def verdict(self) -> str:
        situation, choice = self.thought.situation, self.thought.choice
        if situation.draw:
            count = len(self.thought.discards)
            return f"It swaps {count} card{pluralize(count)}" if count else "It keeps all five"
        if choice is Choice.FOLD:
            return "It folds"
        if choice is Choice.CALL:
            return "It calls" if situation.to_call else "It checks"
        verb = "It raises" if situation.to_call or self._is_opening else "It bets"
        return verb if self.is_fixed_limit else f"{verb} {_SIZES[choice]}"

    @property
    def round_name(self) -> str:
        situation = self.thought.situation
        return "The draw" if situation.draw else situation.format.streets[situation.street].name

    @property
    def is_fixed_limit(self) -> bool:
        return self.thought.situation.format.betting is Betting.FIXED_LIMIT

    @property
    def steps(self) -> list[str]:
        if self.thought.situation.draw:
            return [
                "It keeps a straight or better, matching ranks, a four-card draw, "
                "or else its two highest cards.",
                f"Here these units fired: {', '.join(self._fired('keep '))}.",
            ]
        steps = self._opening_steps() if self._is_opening else self._share_steps()
        return [*steps, self._conclusion()]

    @property
    def gauge(self) -> Gauge:
        if self._is_opening:
            units = (STARTING_RATING, decision.RATING_TO_CALL, decision.RATING_TO_RAISE)
            return Gauge("Rating of its starting hand", *map(self._points, units))
        units = (POT_SHARE, decision.SHARE_TO_CALL, decision.SHARE_TO_BET)
        return Gauge("Its share of the pot, in percent", *map(self._points, units))

    @property
    def scores(self) -> list[Score]:
        thought = self.thought
        return [
            Score(
                label=choice.removeprefix("score: ").capitalize(),
                value=thought[choice],
                is_legal=choice in thought.legal,
                is_chosen=choice is thought.choice,
            )
            for choice in Choice
        ]

    @property
    def top_score(self) -> float:
        return max(score.value for score in self.scores)

    @cached_property
    def layers(self) -> list[LayerView]:
        layers = enumerate(self.thought.network.layers, 1)
        return [LayerView(self.thought, number, layer) for number, layer in layers]

    @property
    def units_fired(self) -> int:
        return sum(layer.fired for layer in self.layers)

    @property
    def unit_count(self) -> int:
        return sum(layer.size for layer in self.layers)

    @property
    def _is_opening(self) -> bool:
        return self.thought.situation.street == 0

    def _points(self, unit: str) -> int:
        return round(100 * self.thought[unit])

    def _fired(self, prefix: str) -> list[str]:
        names = (name for name in self.thought.network.index if name.startswith(prefix))
        return [name for name in names if self.thought[name] > FIRES_ABOVE]

    def _opening_steps(self) -> Iterator[str]:
        gauge, behind = self.gauge, round(self.thought["yet to act"])
        yield f"It rates its starting hand {gauge.has} out of 100."
        yield from self._distrust()
        needs = f"{gauge.to_call} to call and " if self.thought.situation.to_call else ""
        yield (
            f"With {behind or 'no'} opponent{pluralize(behind)} yet to act, and after the betting "
            f"so far, a hand needs {needs}{gauge.to_raise} to raise."
        )

    def _share_steps(self) -> Iterator[str]:
        thought, gauge = self.thought, self.gauge
        made = self._points("the made hand against the table")
        readings = self._fired("holding: ") or self._fired("category: ")
        hand = f"It reads its hand as “{readings[0].partition(': ')[2]}”, worth" if readings else ""
        yield (
            f"{hand or 'Its low cards are worth'} {self._points(SHARE_AGAINST_ONE)}% "
            "against one opponent."
        )
        yield from self._distrust()
        opponents, bets = (
            round(thought[n], 1) for n in ("opponents to beat", "aggression believed")
        )
        if (exponent := round(thought["exponent"], 1)) != 1:
            yield (
                f"With {opponents:g} opponent{pluralize(opponents)} to beat and {bets:g} "
                f"bet{pluralize(bets)} to respect, that becomes {made}% (the share to the power "
                f"{exponent:g})."
            )
        if self._fired(PLAYS_THE_BOARD):
            yield (
                "That hand lies on the board, so at best everyone splits the pot, "
                f"and its share is {gauge.has}%."
            )
        elif gauge.has != made and (allowances := self._allowances()):
            yield f"Allowing for {get_text_list([*allowances], 'and')}, its share is {gauge.has}%."
        if thought.situation.to_call:
            yield (
                f"The price of a call is {self._points('price of a call')}% of the pot after "
                f"calling. It wants {gauge.to_call}% to call and {gauge.to_raise}% to raise."
            )
        else:
            yield f"Checking is free, and it wants {gauge.to_raise}% to bet."

    def _allowances(self) -> list[str]:
        return [words for prefix, words in _ALLOWANCES.items() if self._fired(prefix)]

    def _distrust(self) -> Iterator[str]:
        if self._fired("wild opponents"):
            yield "An opponent bets too often to be believed, so it gives way less."

    def _conclusion(self) -> str:
        thought, choice = self.thought, self.thought.choice
        is_strong = thought[Reason.OPEN] + thought[Reason.VALUE] > 0
        if choice is Choice.FOLD:
            return "The hand falls short, so it folds."
        if choice is Choice.CALL:
            if not thought.situation.to_raise:
                return "It stays in, and no raise is allowed."
            if thought.situation.to_call:
                return "The hand is worth a call, but no more."
            return "The hand falls short of that, so it checks."
        if thought[NUTS]:
            hand = "high hand" if MADE_LOW in thought.network.index else "hand"
            return f"It holds the nuts: no {hand} beats it now, so it puts more chips in."
        if is_strong:
            return "The hand clears the bar, so it puts more chips in."
        return (
            f"The hand falls short, so this is a bluff: it expects everyone to fold "
            f"{self._points('chance that everyone folds')}% of the time, which pays for the bet, "
            "and the random input said go."
        )
