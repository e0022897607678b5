"""How a simulated person plays dice: the styles that a lecture hall tends to contain."""

import random
from dataclasses import dataclass

_MIDDLE_BET = 10.5


@dataclass(frozen=True)
class Style:
    """Plays on from a certain die upwards, and slips now and then."""

    name: str
    bets_from: float
    calls_from: float
    caution: float  # how far each chip of the bet raises those thresholds
    slips: float  # the chance of doing the opposite

    def choose(self, play_action: str, bet: int, die: int) -> str:
        """Either `play_action`, which is "bet" or "call", or "fold"."""
        threshold = self.bets_from if play_action == "bet" else self.calls_from
        plays = die >= threshold + self.caution * (bet - _MIDDLE_BET)
        return play_action if plays != (random.random() < self.slips) else "fold"


STYLES = (
    Style("careful", bets_from=3.5, calls_from=4.3, caution=0.15, slips=0.03),
    Style("timid", bets_from=4.8, calls_from=5.3, caution=0.1, slips=0.03),
    Style("bold", bets_from=2, calls_from=3, caution=0.05, slips=0.05),
    Style("suspicious", bets_from=4, calls_from=2.5, caution=0.05, slips=0.05),
    Style("blind to the bet", bets_from=4, calls_from=4, caution=0, slips=0.05),
    Style("scared of big bets", bets_from=4, calls_from=4.8, caution=0.3, slips=0.04),
    Style("distracted", bets_from=3.5, calls_from=4, caution=0.1, slips=0.25),
)


def style_of(number: int) -> Style:
    return STYLES[number % len(STYLES)]
