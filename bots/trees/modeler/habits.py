"""The habits that the modeler can put into words, and the evidence for each in a finished hand.

Each count is of things that its opponent saw too: actions, and cards that were shown down.
"""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from bots.trees.holdings import Holding, holding
from game.trees import Strategy, equilibrium
from game.trees.hand import Hand, View
from game.trees.rules import ACTIONS, CALL, FOLD, NEXT_ROUND, RAISE, RANKS, Betting, TreeGame

# Just enough for a balanced player to get everywhere that a real one does.
_SLIP = 1e-4


class Kind(Enum):
    BLUFFS = auto()  # of the bets that were shown down, those with a weak holding
    FOLDS = auto()  # of the bets that it faced
    BETS = auto()  # of its chances to bet
    WEAK_CALLS = auto()  # of the calls that were shown down, those with a weak holding


class Habit(NamedTuple):
    kind: Kind
    round: int


class Occasion(NamedTuple):
    habit: Habit
    happened: bool
    balanced_chance: float  # that it would have, knowing only our card and the betting


@cache
def occasions(sight: View) -> list[Occasion]:
    """Every chance that the opponent had to show a habit in this finished hand."""
    found = []
    for betting, action in _opponents_moves(sight):
        before = replace(sight, history=betting.history, opponent_card="")
        before = replace(before, board=sight.board if betting.round else "")
        kind, counted = (Kind.FOLDS, FOLD) if betting.to_call else (Kind.BETS, RAISE)
        after = replace(before, history=betting.after(counted).history)
        chance = _likelihood(after) / _likelihood(before)
        found.append(Occasion(Habit(kind, betting.round), action == counted, chance))
        if sight.opponent_card and (action == RAISE or (action == CALL and betting.to_call)):
            (weak,) = (card for card in RANKS if holding(card, before.board) is Holding.WEAK)
            any_card, that_card = (replace(sight, opponent_card=card) for card in ("", weak))
            chance = _likelihood(that_card) / _likelihood(any_card)
            habit = Habit(Kind.BLUFFS if action == RAISE else Kind.WEAK_CALLS, betting.round)
            found.append(Occasion(habit, sight.opponent_card == weak, chance))
    # A card that bet and raised in one round is still only one card.
    return list(dict.fromkeys(found))


def _opponents_moves(view: View) -> Iterator[tuple[Betting, str]]:
    betting = Betting(view.game)
    for action in view.history.replace(NEXT_ROUND, ""):
        if betting.seat != view.seat:
            yield betting, action
        betting = betting.after(action)


@cache
def _likelihood(view: View) -> float:
    """In proportion to the chance that the cards and a balanced opponent bring this about."""
    strategy, other = balanced(view.game), 1 - view.seat
    total = 0.0
    for cards in view.game.deals:
        fits = cards[view.seat] == view.card and view.opponent_card in ("", cards[other])
        if fits and view.board in ("", cards[-1]):
            chance = 1.0
            for betting, action in _opponents_moves(view):
                turn = Hand(view.game, cards, betting.history).seen_by(other)
                chance *= strategy[turn.situation][ACTIONS.index(action)]
            total += chance
    return total


@cache
def balanced(game: TreeGame) -> Strategy:
    return Strategy.in_proportion(game, equilibrium(game).chances + _SLIP)
