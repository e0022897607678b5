from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models
from django.db.models.functions import Lower

from dicepoker_site.players import nicknames

USERNAME_TAKEN = "That username is taken."


class PlayerManager(UserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        # Phones capitalize the first letter unasked.
        return self.get(username__iexact=username)


class Player(AbstractUser):
    """A guest is a player without a password. Signing up keeps the same row."""

    nickname = models.CharField(max_length=nicknames.MAX_LENGTH, default=nicknames.generate)
    is_guest = models.BooleanField(default=False)

    objects = PlayerManager()  # type: ignore[misc]
    REQUIRED_FIELDS = []

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="usernames_ignore_case",
                violation_error_message=USERNAME_TAKEN,
            )
        ]

    def __str__(self) -> str:
        return self.nickname
