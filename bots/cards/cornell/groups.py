"""Starting hands in nine groups, best first, and how the groups fare against each other.

The report does not list its groups. These are Sklansky and Malmuth's eight, and the rest.
"""

from functools import cache

import numpy as np

from game.cards import FORMATS, pot_shares
from game.cards.evaluator import Floats
from game.cards.starting_hands import HOLES, starting_hand

_LISTED = (
    "AA KK QQ JJ AKs",
    "TT AQs AJs KQs AKo",
    "99 JTs QJs KJs ATs AQo",
    "88 T9s QTs 98s J9s KTs KQo AJo",
    "77 87s Q9s T8s 76s 97s 65s A9s A8s A7s A6s A5s A4s A3s A2s KJo QJo JTo",
    "66 55 86s 54s K9s J8s 75s ATo KTo QTo",
    "44 33 22 64s 53s 43s T7s Q8s K8s K7s K6s K5s K4s K3s K2s J9o T9o 98o",
    "42s 32s 96s 85s J7s 74s 87o A9o Q9o 76o J8o 65o 54o K9o T8o",
)
GROUPS = len(_LISTED) + 1
# Enough for a standard error of about half a point in every match-up.
_DEALS_PER_MATCH_UP = 12_000

_listed = {hand: group for group, hands in enumerate(_LISTED) for hand in hands.split()}
_hands = [starting_hand(hole) for hole in HOLES.tolist()]
GROUP_OF_HAND = {hand: _listed.get(hand, GROUPS - 1) for hand in _hands}
GROUP_OF_HOLE = np.array([GROUP_OF_HAND[hand] for hand in _hands])
# The share of all holes that each group has.
GROUP_SIZES = np.bincount(GROUP_OF_HOLE) / len(HOLES)


@cache
def match_ups() -> Floats:
    """[group][opposing group]: the share of the pot, from the same simulated deals every time."""
    rng = np.random.default_rng(0)
    boards = rng.permuted(np.tile(np.arange(52), (_DEALS_PER_MATCH_UP, 1)), axis=1)[:, :5]
    holes = [rng.choice(HOLES[group == GROUP_OF_HOLE], len(boards)) for group in range(GROUPS)]
    shares = np.full((GROUPS, GROUPS), 0.5)
    for group, other in zip(*np.triu_indices(GROUPS, 1), strict=True):
        cards = np.hstack([holes[group], holes[other], boards])
        deals = cards[np.diff(np.sort(cards)).all(axis=1)]  # those with no card twice
        result = pot_shares(FORMATS["limit-holdem"], deals[:, :4].reshape(-1, 2, 2), deals[:, 4:])
        shares[group, other], shares[other, group] = result.mean(axis=0)
    return shares
