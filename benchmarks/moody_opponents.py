"""Simulated people whose play shifts for a few hands after something has happened to them.

They share no code with the modeler, and their settings are drawn from ranges, not from its grid.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from game.dice import BETS, DICE, Ending, Observations, Seat, Strategy, best_response

_BETS = np.array(BETS)[:, None]
_DICE = np.array(DICE)


@dataclass(frozen=True)
class Mood:
    trigger: str
    level: int  # the chips of a big pot, the highest die that is a bluff, or the folds that bore
    faces: float  # how many more faces it plays
    hands: int


class MoodyPerson:
    """Plays on above a blurred threshold that rises with the bet. It is a `learning.Plan`."""

    def __init__(self, seed: int, moods: list[Mood]) -> None:
        rng = np.random.default_rng(seed)
        lowest_dice = rng.uniform([3.2, 3.9], [4.2, 4.9])[:, None, None]  # by seat, at a bet of 10
        thresholds = lowest_dice + rng.uniform(0.06, 0.18) * (_BETS - 10)
        blur = rng.uniform(0.2, 0.55)
        self.table: Callable[[float], Strategy] = cache(
            lambda faces: 1 / (1 + np.exp((np.minimum(thresholds - faces, 5.6) - _DICE) / blur))
        )
        self._hands_left = dict.fromkeys(moods, 0)
        self._folds = 0

    @property
    def faces(self) -> float:
        return sum(mood.faces for mood, hands in self._hands_left.items() if hands > 0)

    def __call__(self, hand: int, faced: Strategy) -> Strategy:
        return self.table(self.faces)

    def observe(self, hands: Observations) -> None:
        for seat, die, ending, payoff in zip(
            hands.seat, hands.die, hands.ending, hands.payoff, strict=True
        ):
            if ending != Ending.SHOWDOWN and payoff < 0:
                self._folds += 1
            elif not (seat == Seat.BB and ending == Ending.SB_FOLDED):
                self._folds = 0
            for mood in self._hands_left:
                is_caught = seat == Seat.SB and ending == Ending.SHOWDOWN and payoff < 0
                happened = {
                    "big loss": payoff <= -mood.level,
                    "caught": is_caught and die <= mood.level,
                    "big win": payoff >= mood.level,
                    "bored": self._folds >= mood.level,
                }[mood.trigger]
                self._hands_left[mood] = mood.hands if happened else self._hands_left[mood] - 1


# The range of each trigger's level, and the direction of its shift.
TRIGGERS = {
    "big loss": ((6, 12), 1),
    "caught": ((3, 5), -1),
    "big win": ((6, 12), 1),
    "bored": ((2, 4), 1),
}


def moody_person(number: int, moods: int = 1) -> MoodyPerson:
    """The triggers take turns, so that any four people in a row have one each."""
    rng = np.random.default_rng([number, moods])
    chosen = []
    for place in range(number, number + moods):
        trigger, ((low, high), direction) = list(TRIGGERS.items())[place % len(TRIGGERS)]
        level, hands = int(rng.integers(low, high + 1)), int(rng.integers(3, 9))
        chosen.append(Mood(trigger, level, direction * rng.uniform(1, 2), hands))
    return MoodyPerson(number, chosen)


class MoodFaker(MoodyPerson):
    """Tilts for a phase to teach the bot, then punishes its answer to that tilt, over and over.

    It sees the bot's strategy, and ambushes only in the hands when it would be expected to tilt.
    """

    def __init__(self, seed: int, phase: int) -> None:
        super().__init__(seed, [Mood("big loss", level=6, faces=2, hands=6)])
        self._phase = phase

    def __call__(self, hand: int, faced: Strategy) -> Strategy:
        is_ambush = self.faces and hand // self._phase % 2
        return best_response(faced) if is_ambush else self.table(self.faces)


class StyleFaker(MoodFaker):
    """The same trap without the mood: it is loose in every hand, and then ambushes in every one."""

    @property
    def faces(self) -> float:
        return 2
