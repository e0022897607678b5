"""An adaptive bot. It counts how often the opponent plays on, and answers that.

It assumes that an opponent who plays half its dice plays the best half.
"""

from collections import Counter
from typing import Any

BLINDS = {"SB": 1, "BB": 2}

# Both are counted by (my seat, bet).
decisions: Counter[tuple[str, int]] = Counter()
played_on: Counter[tuple[str, int]] = Counter()


def observe(hand: Any) -> None:
    if hand.seat == "SB" and hand.ending == "sb_folded":
        return  # I folded first, so the opponent had no decision.
    opponent_folded = hand.ending == ("bb_folded" if hand.seat == "SB" else "sb_folded")
    decisions[hand.seat, hand.bet] += 1
    played_on[hand.seat, hand.bet] += not opponent_folded


def act(seat: str, die: int, bet: int, opponent: str) -> bool:
    # How many of its six dice it plays. The 1 and the 2 make the first guess "half of them".
    width = 6 * (played_on[seat, bet] + 1) / (decisions[seat, bet] + 2)
    higher = min(width, 6 - die)
    lower = max(0, width - (7 - die))
    showdowns = bet * (lower - higher)
    if seat == "SB":
        return (showdowns + BLINDS["BB"] * (6 - width)) / 6 > -BLINDS["SB"]
    return showdowns / width > -BLINDS["BB"]
