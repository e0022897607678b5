"""What the review needs from a game. A game can import this before Django is set up."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any

from dicepoker_site.play.games.base import Game, Opponents

if TYPE_CHECKING:
    from dicepoker_site.play.models import Match


class ReviewedGame(Game[Opponents]):
    """It gives `decisions`, and scores a hand as its par less the costs of those."""

    review_template = "review/_after_match.html"
    evidence_template = ""  # in a drill and a retry's answer: how the bot played at `decision`
    situation_template = ""  # in a drill: draws what `decision` asks, against `opponent`
    secret_bots: Collection[str] = ()  # whose review warns that it gives them away
    # At most once a hand. Only then would the equilibrium have met the same situations.
    decides_once = False
    adjusts_for_luck = has_accuracy = True
    score_title = "Luck-adjusted score"
    score_explanation = (
        "The score is what your decisions win on average, with the luck taken out. "
        "Over many hands it equals your chips, but it gets there far sooner."
    )

    def has_review(self, bot: str) -> bool:
        return True

    def review_context(self, match: "Match", made: Sequence[Any]) -> dict[str, Any]:
        """What its own `review_page` adds, given the decisions that the person made."""
        return {}
