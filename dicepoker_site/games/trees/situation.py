"""What a player knows when deciding, and what theory says. It gives nothing of the bot away."""

from dataclasses import dataclass
from functools import cache, cached_property

from bots.trees.holdings import Holding, holding
from dicepoker_site.games.trees import wording
from game.trees import equilibrium, ranges
from game.trees.hand import View
from game.trees.rules import ACTIONS, RAISE, RANK_NAMES
from game.trees.score import Yardstick
from game.trees.values import reach

# The equilibrium is computed, so it is a little off. A smaller chance or difference is its error.
SMALLEST_CHANCE, SMALLEST_DIFFERENCE = 0.01, 0.01
# In a situation that comes up less often, the solver has had next to nothing to learn from.
RAREST = 1e-4


@dataclass(frozen=True)
class Situation:
    view: View

    def __str__(self) -> str:
        card = RANK_NAMES[self.view.card]
        return f"You hold a {card}. {wording.story(self.view)} {wording.question(self.view)}"

    def __lt__(self, other: "Situation") -> bool:
        return (self.bets_made, self.held) < (other.bets_made, other.held)

    @cached_property
    def held(self) -> Holding:
        return holding(self.view.card, self.view.board)

    @property
    def is_strong(self) -> bool:
        return self.held is Holding.STRONG

    @cached_property
    def bets_made(self) -> int:
        """In this round: none, a bet, or a bet and a raise."""
        return self.view.betting.this_round.count(RAISE)

    @property
    def boldest_action(self) -> str:
        return list(self.view.betting.legal.values())[-1]

    @cached_property
    def chances(self) -> dict[str, float]:
        """How often the equilibrium takes each action."""
        chances = equilibrium(self.view.game)[self.view.situation]
        return {verb: chances[ACTIONS.index(a)] for a, verb in self.view.betting.legal.items()}

    @cached_property
    def values(self) -> dict[str, float]:
        """What each action wins against the equilibrium."""
        values = Yardstick(equilibrium(self.view.game)).values(self.view.situation)
        return with_ties({verb: values[a] for a, verb in self.view.betting.legal.items()})

    @cached_property
    def is_expected(self) -> bool:
        """Whether the equilibrium, as the opponent, ever lets this come up."""
        balanced = equilibrium(self.view.game)
        return bool(reach(balanced)[balanced.tree.number[self.view.situation]] >= RAREST)

    @cached_property
    def is_on_path(self) -> bool:
        """Whether the equilibrium would have made the player's own moves so far."""
        balanced = equilibrium(self.view.game)
        own_moves = balanced.plan()[balanced.tree.number[self.view.situation]].sum()
        return bool(own_moves >= SMALLEST_CHANCE)

    @cached_property
    def advice(self) -> dict[str, float]:
        """The actions that the equilibrium really takes, with their chances."""
        return {verb: chance for verb, chance in self.chances.items() if chance >= SMALLEST_CHANCE}

    @property
    def mixes_unevenly(self) -> bool:
        """An exact equilibrium mixes only actions that are worth the same. Ours is a little off."""
        return len({self.values[verb] for verb in self.advice}) > 1

    @cached_property
    def sound_actions(self) -> list[str]:
        """Those that cost nothing against the equilibrium."""
        if not self.is_expected:
            return list(self.advice)
        best, taken = max(self.values.values()), self.advice if self.is_on_path else {}
        return [verb for verb, value in self.values.items() if value == best or verb in taken]

    @property
    def opponent_holds(self) -> list[float]:
        return ranges.holds(equilibrium(self.view.game), self.view)

    @property
    def opponent_folds(self) -> list[float]:
        return ranges.folds(equilibrium(self.view.game), self.view)

    @property
    def price(self) -> int:
        """Of a call, or else of a bet."""
        betting = self.view.betting
        return betting.to_call or betting.price(RAISE)

    @property
    def needed(self) -> float:
        """How often a call must win, or a pure bluff must work, to break even."""
        return self.price / (self.price + self.view.betting.pot)


def with_ties(values: dict[str, float]) -> dict[str, float]:
    """What is all but best counts as best, or the solver's error would pass for a mistake."""
    best = max(values.values())
    return {
        verb: best if best - value < SMALLEST_DIFFERENCE else value
        for verb, value in values.items()
    }


@cache
def situation_of(view: View) -> Situation:
    """There are a few hundred, so each works out its theory only once."""
    return Situation(view)
