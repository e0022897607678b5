"""Things seen during this lecture. They live in the cache, since losing one does no harm."""

import hashlib
from contextlib import suppress

from django.core.cache import cache

LECTURE_SECONDS = 3 * 3600


def note(*sighting: object) -> None:
    with suppress(Exception):  # A cache that is down must not stop the class.
        cache.set(_key(sighting), True, LECTURE_SECONDS)


def was_seen(*sighting: object) -> bool:
    with suppress(Exception):
        return bool(cache.get(_key(sighting)))
    return False


def _key(sighting: tuple[object, ...]) -> str:
    return hashlib.sha256(repr(sighting).encode()).hexdigest()
