"""Ask a function what it would do in the situations that a pairing never brought up.

Few opponents try every line of Leduc, and a strategy with gaps has no exploitability.
"""

from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from bots.submissions.trees.codec import IsolatedPlayer
from game.tournament import BrokenEntryError
from game.trees import Strategy
from game.trees.rules import ACTIONS, CALL, TreeGame
from game.trees.tree import Floats, Integers, tree_of

# A function may draw its own random numbers, so one answer is not its strategy.
_ANSWERS_PER_SITUATION = 200
_CALLS = [action == CALL for action in ACTIONS]


def without_gaps(game: TreeGame, measured: Floats, player: IsolatedPlayer) -> Floats:
    """`measured` is [situation][action], with NaN in the gaps.

    These are no real decisions, so a failure does not break the entry: it only leaves gaps.
    """
    chances = measured.copy()
    with suppress(BrokenEntryError):
        for level in tree_of(game).levels:
            _fill(chances, level[_may_reach(game, chances)[level]], player)
        # The rest comes last: a bot that never bets need have no answer to a raise.
        _fill(chances, np.arange(len(chances)), player)
    chances[_gaps(chances) & ~_may_reach(game, chances)] = _CALLS
    return chances


def _fill(chances: Floats, situations: Integers, player: IsolatedPlayer) -> None:
    asked = situations[_gaps(chances)[situations]]
    if asked.size:
        answers = player.what_if(asked.repeat(_ANSWERS_PER_SITUATION))
        chances[asked] = answers.reshape(len(asked), -1, len(ACTIONS)).mean(axis=1)


def _gaps(chances: Floats) -> NDArray[np.bool_]:
    return np.isnan(chances[:, 0])


def _may_reach(game: TreeGame, chances: Floats) -> NDArray[np.bool_]:
    """Whether its own moves can lead to each situation. In a gap, it might make any."""
    return np.asarray(Strategy(game, np.nan_to_num(chances, nan=1)).plan().any(axis=1))
