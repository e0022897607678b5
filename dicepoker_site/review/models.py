from django.db import models

from dicepoker_site.play.models import Match


class Guess(models.Model):
    """A person's read on the bot. Only the first counts, since its result shows the truth."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="guess")
    answers = models.JSONField(help_text="The position of the choice, by the question's name.")

    class Meta:
        verbose_name_plural = "guesses"

    def __str__(self) -> str:
        return f"Guess in match {self.pk}"
