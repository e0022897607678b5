"""A bot as pages show it: with a title and a face."""

from dataclasses import dataclass
from functools import cache

from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html

from bots.base import Bot, Difficulty

_PLAIN_FACE = "play/face.svg"
_SHARED_FACES = "play/faces"  # of characters that play several games


@dataclass(frozen=True)
class Character:
    name: str
    title: str
    description: str = ""
    picture: str = _PLAIN_FACE
    difficulty: Difficulty | None = None

    def __str__(self) -> str:
        return self.title

    @property
    def face(self) -> str:
        """An image that says nothing to a screen reader, since the title always stands by it."""
        return format_html('<img class="face" src="{}" alt="">', static(self.picture))


def character_of(bot: type[Bot], faces: str) -> Character:
    """`faces` is the game's static folder, where NAME.svg is looked for first."""
    # A subclass is another character, so it does not inherit its parent's title.
    title = vars(bot).get("title") or bot.name
    return Character(bot.name, title, bot.description, _picture(bot.name, faces), bot.difficulty)


@cache
def _picture(name: str, faces: str) -> str:
    paths = (f"{folder}/{name}.svg" for folder in (faces, _SHARED_FACES) if folder)
    return next(filter(finders.find, paths), _PLAIN_FACE)
