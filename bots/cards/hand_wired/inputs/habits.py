"""The reader's memory: how often each seat bets and folds."""

from collections import Counter

from bots.cards.hand_wired.inputs.situation import BETS, Habits
from game.cards import Kind, View

# A stranger's habits weigh as much as this many decisions, so that one hand proves little.
PRIOR_DECISIONS = 10


class HabitBook:
    def __init__(self) -> None:
        self._decisions: Counter[int] = Counter()
        self._bets: Counter[int] = Counter()
        self._bets_faced: Counter[int] = Counter()
        self._folds: Counter[int] = Counter()

    def record(self, view: View) -> None:
        for event in view.decisions():
            self._decisions[event.seat] += 1
            self._bets[event.seat] += event.kind in BETS
            # Folding a starting hand is routine, and says little about who can be bluffed.
            if event.to_call and event.street > 0:
                self._bets_faced[event.seat] += 1
                self._folds[event.seat] += event.kind is Kind.FOLD

    def of(self, seat: int) -> Habits:
        stranger = Habits()
        return Habits(
            _frequency(self._bets[seat], self._decisions[seat], stranger.bet_frequency),
            _frequency(self._folds[seat], self._bets_faced[seat], stranger.fold_frequency),
        )


def _frequency(times: int, chances: int, prior: float) -> float:
    return prior + (times - prior * chances) / (chances + PRIOR_DECISIONS)
