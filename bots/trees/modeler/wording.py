"""The words of the modeler's read."""

from bots.modeling.read import Answer, as_said
from bots.trees.modeler.habits import Habit, Kind
from game.trees.rules import TreeGame

# By round. With a board, a holding is no longer one rank.
_WEAK = "a jack", "the worst card"
_WEAK_ONES = "jacks", "worst cards"
_MIDDLE_ONES = "queens", "unpaired high cards"
# Below this chance it "folds its queens", without a "more often". Likewise at the other end.
_HARDLY_EVER = 0.1

# For too seldom, then too often.
_REMARKS = {
    Kind.BLUFFS: ("you hardly bluff", "you bluff a lot"),
    Kind.FOLDS: ("you hardly fold", "you fold a lot"),
    Kind.BETS: ("you hardly bet", "you bet a lot"),
    Kind.WEAK_CALLS: ("you call only with good cards", "you call with anything"),
}


def evidence(game: TreeGame, habit: Habit, times: int, occasions: int) -> str:
    weak = _WEAK[habit.round]
    shown = f"you held {weak} in {times} of {occasions} shown {{}}"
    if habit.kind is Kind.BLUFFS and not times:
        seen = f"you have never bet {weak} in {occasions} shown bets"
    else:
        seen = {
            Kind.BLUFFS: shown.format("bets"),
            Kind.FOLDS: f"you folded to {times or 'none'} of its {occasions} bets",
            Kind.BETS: f"you took {times or 'none'} of your {occasions} chances to bet",
            Kind.WEAK_CALLS: shown.format("calls"),
        }[habit.kind]
    return _in_round(game, habit, seen)


def answer(habit: Habit, too_often: bool, chance: float) -> Answer:
    """`chance` is how often the bot now stays in, or bets, with the cards that it speaks of."""
    cards = (_WEAK_ONES if habit.kind is Kind.FOLDS else _MIDDLE_ONES)[habit.round]
    is_always = (1 - chance if too_often else chance) < _HARDLY_EVER
    does, do = {
        Kind.BLUFFS: (("folds", "fold"), ("stays in with", "stay in with")),
        Kind.BETS: (("folds", "fold"), ("stays in with", "stay in with")),
        Kind.FOLDS: (("checks", "check"), ("bluffs with", "bluff with")),
        Kind.WEAK_CALLS: (("checks", "check"), ("bets", "bet")),
    }[habit.kind][too_often]
    more = "" if is_always else " more often"
    return Answer(f"{does} its {cards}{more}", f"{do} my {cards}{more}")


def remark(game: TreeGame, habit: Habit, too_often: bool, answer: Answer | None) -> str:
    return _in_round(game, habit, as_said(_REMARKS[habit.kind][too_often], answer))


def _in_round(game: TreeGame, habit: Habit, clause: str) -> str:
    if len(game.bets) == 1:
        return clause[0].upper() + clause[1:]
    return f"{('Before', 'After')[habit.round]} the board, {clause}"
