"""The habits that the modeler can put into words, and the evidence for each in a finished hand.

Each count is of things that its opponent saw too: actions, and cards that were shown down.
"""

from dataclasses import replace
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from bots.trees.holdings import Holding, holding
from game.trees import Strategy, equilibrium
from game.trees.hand import View
from game.trees.ranges import card_weights, holds
from game.trees.rules import CALL, FOLD, RAISE, RANKS, TreeGame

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
    found, opponent = [], balanced(sight.game)
    for betting, action in sight.betting.moves():
        if betting.seat == sight.seat:
            continue
        before = replace(sight, history=betting.history, board=sight.board if betting.round else "")
        kind, counted = (Kind.FOLDS, FOLD) if betting.to_call else (Kind.BETS, RAISE)
        after = replace(before, history=betting.after(counted).history)
        chance = sum(card_weights(opponent, after)) / sum(card_weights(opponent, before))
        found.append(Occasion(Habit(kind, betting.round), action == counted, chance))
        if sight.opponent_card and (action == RAISE or (action == CALL and betting.to_call)):
            (weak,) = (card for card in RANKS if holding(card, before.board) is Holding.WEAK)
            chance = holds(opponent, sight)[RANKS.index(weak)]
            habit = Habit(Kind.BLUFFS if action == RAISE else Kind.WEAK_CALLS, betting.round)
            found.append(Occasion(habit, sight.opponent_card == weak, chance))
    # A card that bet and raised in one round is still only one card.
    return list(dict.fromkeys(found))


@cache
def balanced(game: TreeGame) -> Strategy:
    return Strategy.in_proportion(game, equilibrium(game).chances + _SLIP)
