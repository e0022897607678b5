from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm, BaseUserCreationForm, PasswordChangeForm
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction

from dicepoker_site.players import nicknames
from dicepoker_site.players.models import USERNAME_TAKEN, Player, caseless
from dicepoker_site.web.limits import Limit, address_of

WRONG_PASSWORDS = Limit("wrong passwords for this account", most=10, minutes=10)
# Checking a password is slow on purpose, so guesses across many accounts need a limit too.
WRONG_PASSWORDS_BY_ADDRESS = Limit("wrong passwords from your network", most=600, minutes=10)


class NicknameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=nicknames.MAX_LENGTH, **options)

    def clean(self, value: Any) -> str:
        name = nicknames.tidy(super().clean(value))
        self.run_validators(name)  # Tidying makes a few letters longer.
        return name


class RenameForm(forms.Form):
    nickname = NicknameField(help_text="Others see this name on the leaderboard.")


def _word_plainly(password: forms.Field, repeat: forms.Field) -> None:
    password.help_text = "At least 8 characters, and not a common one."
    repeat.label, repeat.help_text = f"{password.label} again", ""


class SignUpForm(BaseUserCreationForm):  # type: ignore[type-arg]
    class Meta:
        model = Player
        fields = ["username"]
        help_texts = {"username": "For logging in. Others see only your nickname."}
        error_messages = {"username": {"unique": USERNAME_TAKEN}}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["username"] = ""
        self.fields["username"].widget.attrs.update(autocomplete="username", autocapitalize="none")
        _word_plainly(self.fields["password1"], self.fields["password2"])

    def create_account(self) -> Player | None:
        """None, with an error on the form, if somebody took the name since it was checked."""
        player: Player = self.save(commit=False)  # Hashing is slow, so it holds no lock.
        player.is_guest = False
        try:
            with transaction.atomic():
                player.clean()
                player.save()
        except (IntegrityError, ValidationError):
            self.add_error("username", USERNAME_TAKEN)
            return None
        return player


class LoginForm(AuthenticationForm):
    error_messages = AuthenticationForm.error_messages | {
        "invalid_login": "That username and password do not match."
    }

    def clean(self) -> dict[str, Any]:
        assert self.request
        address = address_of(self.request)
        # With the address in the key, a stranger elsewhere cannot lock a lecturer out.
        account = (caseless(self.cleaned_data.get("username", "")), address)
        WRONG_PASSWORDS.check(*account)
        WRONG_PASSWORDS_BY_ADDRESS.check(address)
        try:
            return super().clean()
        except ValidationError:
            WRONG_PASSWORDS.spend(*account)
            WRONG_PASSWORDS_BY_ADDRESS.spend(address)
            raise


class NewPasswordForm(PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _word_plainly(self.fields["new_password1"], self.fields["new_password2"])


class DeleteForm(forms.Form):
    password = forms.CharField(
        strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, player: Player, data: Any) -> None:
        super().__init__(data)
        self.player = player
        if player.is_guest:
            del self.fields["password"]

    def clean_password(self) -> None:
        WRONG_PASSWORDS.check(self.player.pk)
        if not self.player.check_password(self.cleaned_data["password"]):
            WRONG_PASSWORDS.spend(self.player.pk)
            raise ValidationError("That is not your password.")
