"""Count what the opponent does, and decide which style that looks like."""

from collections import deque
from functools import cache

import numpy as np

from bots.cards.solver.betting import FLOP, FOLD, MOVES, STREETS, moves_in, seat_of
from bots.cards.solver.strategy import SOLVER, load
from bots.cards.solver.styles import STYLES
from bots.modeling.read import EARLY_DECISIONS
from game.cards import View

# A style must explain the moves this much better than the solver does, as a logarithm of the odds.
# That is a lot, since an opponent unlike every style still fits one of them now and then.
_EVIDENCE = 8.0
# It judges by so many of the latest hands, so that it follows a change of style.
MEMORY = 100
# People are not as pure as the styles: any move gets at least this chance.
_SLIPS = 0.02
# A player who gives up on one street folds to this share of the bets there.
_GIVES_UP = 0.85


class Habits:
    def __init__(self) -> None:
        # [street][faces a bet][move]
        self.counts = np.zeros((len(STREETS), 2, len(MOVES)), dtype=np.int64)
        self._hands: deque[np.ndarray] = deque()
        self.style = SOLVER

    def observe(self, view: View) -> None:
        made = np.zeros_like(self.counts)
        for spot, move in moves_in(view):
            is_forfeit = move == FOLD and not spot.faces_bet
            if spot.actor != seat_of(view) and not is_forfeit:
                made[spot.street, int(spot.faces_bet), move] += 1
        self.counts += made
        self._hands.append(made)
        if len(self._hands) > MEMORY:
            self.counts -= self._hands.popleft()
        if self.counts.sum() >= EARLY_DECISIONS:
            self.style = likeliest_style(self.counts)


def likeliest_style(counts: np.ndarray) -> str:
    """Naive Bayes: every move is taken as separate evidence."""
    evidence = {name: (counts * _log_odds(name)).sum() for name in STYLES}
    evidence["timid"] = max(evidence["timid"], _gives_up_on_one_street(counts))
    best = max(evidence, key=evidence.__getitem__)
    return best if evidence[best] > _EVIDENCE else SOLVER


def _gives_up_on_one_street(counts: np.ndarray) -> float:
    """The log-odds that the opponent folds far too often on the flop, the turn or the river.

    The timid style folds too often on every street, so sound play on the others would hide this
    player from it. Yet the answer to that style is the one that beats them.
    """
    facing, usual = counts[FLOP:, 1], load().rates.style[FLOP:, 1, FOLD]
    folds, stays = facing[:, FOLD], facing.sum(axis=1) - facing[:, FOLD]
    by_street = folds * np.log(_GIVES_UP / usual) + stays * np.log((1 - _GIVES_UP) / (1 - usual))
    return float(by_street.max())


@cache
def _log_odds(style: str) -> np.ndarray:
    return np.asarray(np.log((load(style).rates.style + _SLIPS) / (load().rates.style + _SLIPS)))
