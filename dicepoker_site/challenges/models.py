import secrets

from django.db import models
from django.urls import reverse

from dicepoker_site.challenges.games import ChallengeGame
from dicepoker_site.play.models import Match

# A friend's match carries its deals, and two matches are read whole to compare them.
MOST_HANDS = 1000


def new_key() -> str:
    return secrets.token_urlsafe(16)


def can_be_shared(match: Match) -> bool:
    """Not a match of set deals: those are somebody else's, or the same for everybody."""
    is_playable = bool(match.strategy) or match.bot in match.site_game.bots
    is_own = match.is_revealed and match.hands > 0 and not match.deals
    return is_own and is_playable and isinstance(match.site_game, ChallengeGame)


class Challenge(models.Model):
    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="challenge")
    key = models.CharField(
        max_length=22, unique=True, null=True, blank=True, help_text="Empty if withdrawn."
    )

    def __str__(self) -> str:
        return f"Challenge from match {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("challenges:invitation", args=[self.key])

    @property
    def hands(self) -> int:
        return min(self.match.hands, MOST_HANDS)


class Attempt(models.Model):
    """The match in which a friend plays a challenge."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="attempt")
    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="attempts")

    def __str__(self) -> str:
        return f"Match {self.pk}, of challenge {self.challenge_id}"
