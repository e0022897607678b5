"""Places in a page that a higher app may fill, so that the page need not know that app.

The page says `{% slot "home" user %}`. The app decorates a function with `@fills("home")`.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

Filler = Callable[[Any], str]

FILLERS: defaultdict[str, list[Filler]] = defaultdict(list)


def fills(slot: str) -> Callable[[Filler], Filler]:
    """The function gets what the page passes to the slot, and returns a rendered template."""

    def register(filler: Filler) -> Filler:
        FILLERS[slot].append(filler)
        return filler

    return register
