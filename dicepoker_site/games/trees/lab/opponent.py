"""What a perfect opponent does to a Kuhn strategy, and why, in sentences."""

from typing import NamedTuple

from dicepoker_site.games.trees.lab.sliders import positions
from game.trees import KUHN, Strategy, best_response
from game.trees.rules import RAISE, RANK_NAMES, betting_after
from game.trees.values import frequencies

# The opponent's turns, by the betting so far.
_OCCASIONS = {
    "": "When it opens",
    "cr": "When it checks and you bet",
    "c": "When you open with a check",
    "r": "When you open with a bet",
}


class Reply(NamedTuple):
    occasion: str
    deed: str
    reason: str


def replies(strategy: Strategy) -> list[Reply]:
    """The best response's plan. It leaves out the turns and the cards that never come up."""
    opponent = best_response(strategy)
    is_bold, number = positions(opponent), strategy.tree.number
    how_often = frequencies(opponent, strategy)
    found = []
    for history, occasion in _OCCASIONS.items():
        situations = {card: f"{card}:{history}" for card in RANK_NAMES}
        cards = {card: is_bold[at] for card, at in situations.items() if how_often[number[at]]}
        if not cards:
            continue
        # The close decisions are whether to call with a queen, and whether to bluff a jack.
        if history.endswith(RAISE):
            reason = _about_calling(strategy, history) if "Q" in cards else ""
        else:
            reason = _about_bluffing(strategy, history) if "J" in cards else ""
        found.append(Reply(occasion, _deed(history, cards), reason))
    return found


def _deed(history: str, is_bold: dict[str, float]) -> str:
    meek, bold = betting_after(KUHN, history).legal.values()
    cards = [f"a {RANK_NAMES[card]}" for card in is_bold if is_bold[card]]
    if len(cards) in (0, len(is_bold)):
        return f"it always {bold if cards else meek}s"
    return f"it {bold}s only with {' or '.join(cards)}"


def _about_calling(strategy: Strategy, history: str) -> str:
    """A call wins 2 or loses 2, and a fold loses 1. So a call must win one time in four."""
    before = history.removesuffix(RAISE)
    jacks, kings = (strategy[f"{card}:{before}"][-1] for card in "JK")
    share = jacks / (jacks + kings)
    return f"A call with its queen would win {share:.0%} of the time, and needs 25%."


def _about_bluffing(strategy: Strategy, history: str) -> str:
    """A bluff wins 1 or loses 2, and giving up loses 1. So it must work one time in three."""
    facing_it = [strategy.tree.number[f"{card}:{history}{RAISE}"] for card in "QK"]
    folds, calls, _ = strategy.plan()[facing_it].sum(axis=0)
    share = folds / (folds + calls)
    return f"A bluff with its jack would work {share:.0%} of the time, and needs 33%."
