from functools import cached_property

from django.db import models
from django.utils import timezone

from dicepoker_site.play.decisions import Decision
from dicepoker_site.play.models import Match


class Guess(models.Model):
    """A person's read on the bot. Only the first counts, since its result shows the truth."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="guess")
    answers = models.JSONField(help_text="The position of the choice, by the question's name.")

    class Meta:
        verbose_name_plural = "guesses"

    def __str__(self) -> str:
        return f"Guess in match {self.pk}"


class DrillHand(models.Model):
    """A past mistake that a drill has dealt again."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    number = models.PositiveIntegerField(help_text="Of the hand in its match.")
    tried = models.CharField(max_length=30, blank=True, help_text="The latest answer.")
    is_right = models.BooleanField(default=False)
    queued = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="one_drill_a_hand")]

    def __str__(self) -> str:
        return f"Drill of hand {self.number} of match {self.match_id}"

    @cached_property
    def decision(self) -> Decision:
        """The hand's costliest."""
        details = self.match.dealt.get(number=self.number).details
        made = self.match.site_game.decisions(self.number, details)
        return max(made, key=lambda decision: decision.cost)
