"""The simulation bot: read the opponents, deal the hand out, and take the action worth most."""

from collections import defaultdict
from dataclasses import dataclass
from typing import ClassVar

from bots.cards.base import CardBot
from bots.cards.drawing import usual_discards
from bots.cards.simulation.deals import play_out
from bots.cards.simulation.habits import CALLS_ANYTHING, Habits, spots
from bots.cards.simulation.opening import is_raise_or_fold, is_too_weak_to_open
from bots.cards.simulation.ranges import guess_holdings
from bots.cards.simulation.values import bet_values, keenest_caller
from game.cards import BIG_BLIND, CALL, FOLD, Action, View, discard, raise_to

# The most that a style gives up for the action it likes, or a loose one would always be all in.
_LARGEST_WHIM = 4 * BIG_BLIND


@dataclass(frozen=True)
class Style:
    looseness: float  # multiplies the fraction of hands that it opens
    call_bias: float  # what it adds to an action's worth, for each chip that matches a bet
    raise_bias: float  # and for each chip beyond that
    sizes: tuple[float, ...]  # its usual raises, as fractions of the pot
    limps: bool = False  # whether it will be first into a pot with a mere call


class SimulationBot(CardBot):
    style: ClassVar[Style]

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self.habits: defaultdict[int, Habits] = defaultdict(Habits)

    def act(self, view: View) -> Action:
        if view.choices.draw:
            return discard(usual_discards(view.cards))
        if is_too_weak_to_open(view, self.habits, self.style.looseness):
            return FOLD
        worths = self.weigh(view)
        if not self.style.limps and is_raise_or_fold(view, self.habits):
            del worths[CALL]
        return max(worths, key=lambda action: worths[action] + self._bias(view, action))

    def observe(self, view: View) -> None:
        for event, spot in spots(view):
            if event.seat != view.seat:
                self.habits[event.seat].count(event, spot)
        for seat in view.opponents:
            self.habits[seat].see_cards(view, seat)

    def weigh(self, view: View) -> dict[Action, float]:
        """The chips that each action is expected to bring, before the style has its say."""
        legal = view.choices
        bets = {CALL: view.me.bet + legal.to_call}
        bets |= {raise_to(bet): bet for bet in self._raises(view)}
        holdings = guess_holdings(self.rng, view, self.habits)
        deals = play_out(self.rng, view, holdings.cards)
        values = bet_values(view, self.habits, deals, holdings.resolve, list(bets.values()))
        worths = dict(zip(bets, values, strict=True))
        return {FOLD: 0.0, **worths} if legal.can_fold else worths

    def _raises(self, view: View) -> list[int]:
        if not view.choices.can_raise:
            return []
        usual, most = list(map(view.raise_size, self.style.sizes)), view.choices.max_raise_to
        if most in usual or keenest_caller(view, self.habits, most) < CALLS_ANYTHING:
            return usual
        return [*usual, most]

    def _bias(self, view: View, action: Action) -> float:
        if action == FOLD:
            return 0
        to_call = view.choices.to_call
        raised_by = max(action.amount - view.me.bet - to_call, 0)
        bias = self.style.call_bias * to_call + self.style.raise_bias * raised_by
        return min(bias, _LARGEST_WHIM)
