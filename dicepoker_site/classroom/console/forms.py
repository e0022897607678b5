import re
from urllib.parse import urlsplit

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import URLValidator

from dicepoker_site.classroom.joining import lan
from dicepoker_site.classroom.models import Classroom
from dicepoker_site.play.models import Match
from dicepoker_site.players import nicknames

USUAL_TITLE = "My class"


class ClassForm(forms.Form):
    title = forms.CharField(
        label="Name of the class",
        max_length=60,
        required=False,
        widget=forms.TextInput({"placeholder": USUAL_TITLE}),
    )
    asks_for_id = forms.BooleanField(
        label="Ask for a student ID",
        required=False,
        help_text="For the gradebook. The projector never shows it.",
    )

    def clean_title(self) -> str:
        return nicknames.tidy(self.cleaned_data["title"] or USUAL_TITLE)


class StepForm(forms.Form):
    lesson = forms.CharField()
    step = forms.IntegerField(min_value=0)


class StateForm(forms.Form):
    number = forms.IntegerField()
    state = forms.TypedChoiceField(choices=Match.State.choices, coerce=Match.State)


class ScreenForm(forms.Form):
    screen = forms.TypedChoiceField(choices=Classroom.Screen.choices, coerce=int)


class SteeringForm(ScreenForm):
    shows_equilibrium = forms.BooleanField(required=False)


class AddressForm(forms.Form):
    """Takes what people paste: a bare name, a name and a port, or a whole link."""

    address = forms.CharField(max_length=250, required=False)

    def clean_address(self) -> str:
        typed = self.cleaned_data["address"].lower()
        if not typed:
            return ""
        link = typed if "://" in typed else f"http://{typed}"
        try:
            parts = urlsplit(link)
            host, port = parts.hostname or "", parts.port
            # Django's check wants a dot in a name, which names on a campus network may lack.
            if not re.fullmatch(r"https?://[a-z][a-z0-9-]*(:\d+)?(/.*)?", link):
                URLValidator(["http", "https"])(link)
        except (ValueError, ValidationError):
            raise ValidationError("An address looks like 192.168.1.20:8000.") from None
        if lan.is_useless_to_phones(host):
            raise ValidationError(f"Phones cannot reach {host}: it exists only on this machine.")
        address = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
        if link != typed and port is None and settings.SERVE_PORT:
            return f"{address}:{settings.SERVE_PORT}"
        return address
