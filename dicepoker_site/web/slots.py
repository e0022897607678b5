"""Places in a page that a higher app may fill, so that the page need not know that app.

The page says `{% slot "home" user %}`. The app decorates a function with `@fills("home")`.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from django import template
from django.utils.html import format_html_join

Filler = Callable[[Any], str]

FILLERS: defaultdict[str, list[Filler]] = defaultdict(list)
register = template.Library()


def fills(slot: str) -> Callable[[Filler], Filler]:
    """The function gets what the page passes to the slot, and returns a rendered template."""

    def add(filler: Filler) -> Filler:
        FILLERS[slot].append(filler)
        return filler

    return add


@register.simple_tag
def slot(name: str, subject: object) -> str:
    return format_html_join("", "{}", ([fill(subject)] for fill in FILLERS[name]))
