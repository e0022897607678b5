import unicodedata

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.functions import Lower

from dicepoker_site.players import nicknames

USERNAME_TAKEN = "That username is taken."


def caseless(username: str) -> str:
    """Phones capitalize the first letter unasked, so case never tells two usernames apart."""
    return unicodedata.normalize("NFKC", username.casefold())


class PlayerManager(UserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        # The exact spelling comes first: an older database may hold both "Émile" and "émile".
        if player := self.filter(username=username).first():
            return player
        if (account := self.account_named(username or "")) is None:
            raise self.model.DoesNotExist
        return self.get(pk=account)

    def account_named(self, username: str) -> int | None:
        """Its id. Compared here, because SQLite ignores case only from A to Z."""
        wanted = caseless(username)
        accounts = self.filter(is_guest=False).order_by("pk").values_list("pk", "username")
        return next((pk for pk, name in accounts if caseless(name) == wanted), None)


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

    def clean(self) -> None:
        super().clean()
        is_renamed = not Player.objects.filter(pk=self.pk, username=self.username).exists()
        if is_renamed and Player.objects.account_named(self.username) not in (None, self.pk):
            raise ValidationError({"username": USERNAME_TAKEN})
