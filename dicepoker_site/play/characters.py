"""A bot as pages show it: with a title and a face."""

from dataclasses import dataclass
from functools import cache

from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html

from bots.base import Bot

_PLAIN_FACE = "play/face.svg"


@dataclass(frozen=True)
class Character:
    name: str
    title: str
    description: str = ""
    picture: str = _PLAIN_FACE

    def __str__(self) -> str:
        return self.title

    @property
    def face(self) -> str:
        """An image that says nothing to a screen reader, since the title always stands by it."""
        return format_html('<img class="face" src="{}" alt="">', static(self.picture))


@cache
def character_of(bot: type[Bot], faces: str) -> Character:
    """`faces` is the static folder that holds NAME.svg."""
    own = f"{faces}/{bot.name}.svg"
    picture = own if faces and finders.find(own) else _PLAIN_FACE
    return Character(bot.name, bot.title or bot.name, bot.description, picture)
