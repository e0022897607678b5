"""How a simulated person plays Kuhn or Leduc: the styles that a lecture hall tends to contain."""

from dataclasses import dataclass

from bots.trees.holdings import holding
from game.trees.hand import View
from game.trees.rules import RAISE
from game.trees.strategy import Chances


@dataclass(frozen=True)
class Style:
    """Each chance is given for a weak, a middle and a strong holding."""

    name: str
    bets: Chances
    stays: Chances  # in the hand, when facing a bet
    raises: Chances  # once it stays

    def chances(self, view: View) -> Chances:
        """(fold, call, raise)"""
        held, betting = holding(view.card, view.board), view.betting
        if not betting.to_call:
            return 0, 1 - self.bets[held], self.bets[held]
        stays, raises = self.stays[held], self.raises[held] * (RAISE in betting.legal)
        return 1 - stays, stays * (1 - raises), stays * raises


STYLES = (
    Style("by the book", bets=(0.05, 0.3, 0.95), stays=(0.05, 0.7, 1), raises=(0, 0.05, 0.8)),
    Style("timid", bets=(0, 0.05, 0.7), stays=(0, 0.15, 1), raises=(0, 0, 0.4)),
    Style("bold", bets=(0.7, 0.8, 1), stays=(0.3, 0.9, 1), raises=(0.5, 0.4, 0.9)),
    Style("curious", bets=(0.1, 0.2, 0.8), stays=(0.5, 1, 1), raises=(0, 0, 0.5)),
    Style("tricky", bets=(0.6, 0.1, 0.35), stays=(0.1, 0.5, 1), raises=(0.8, 0.1, 0.6)),
    Style("hit and run", bets=(0.5, 0.7, 0.9), stays=(0, 0.1, 1), raises=(0, 0, 0.9)),
    Style("distracted", bets=(0.3, 0.5, 0.7), stays=(0.3, 0.6, 0.85), raises=(0.3, 0.3, 0.5)),
)


def style_of(number: int) -> Style:
    return STYLES[number % len(STYLES)]
