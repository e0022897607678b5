import unicodedata
from typing import Any

from django import forms

from dicepoker_site.classroom.models import STUDENT_ID_LENGTH, Classroom
from dicepoker_site.players.forms import NicknameField

_VERBATIM = {"autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}


class CodeForm(forms.Form):
    code = forms.CharField(
        max_length=40,
        widget=forms.TextInput({"class": "code-input", "autocapitalize": "characters"} | _VERBATIM),
    )


class JoinForm(forms.Form):
    name = NicknameField(label="Your name", help_text="The projector may show it to the class.")
    student_id = forms.CharField(
        label="Student ID",
        max_length=STUDENT_ID_LENGTH,
        help_text="Only your lecturer sees it.",
        widget=forms.TextInput({"autocapitalize": "none"} | _VERBATIM),
    )

    def __init__(self, classroom: Classroom, data: Any, name: str) -> None:
        super().__init__(data, initial={"name": name})
        if not classroom.asks_for_id:
            del self.fields["student_id"]

    def clean_student_id(self) -> str:
        """Pasted IDs bring invisible characters along, which would hide a duplicate."""
        typed = unicodedata.normalize("NFKC", self.cleaned_data["student_id"])
        if student_id := "".join(filter(str.isprintable, typed)).strip():
            return student_id[:STUDENT_ID_LENGTH]
        raise forms.ValidationError("This class needs your student ID.")
