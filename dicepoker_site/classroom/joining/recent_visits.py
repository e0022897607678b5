"""Visits during this lecture. They live in the cache, since losing one does no harm."""

import hashlib
from contextlib import suppress

from django.core.cache import cache

LECTURE_SECONDS = 3 * 3600


def note(*visit: object) -> None:
    with suppress(Exception):  # A cache that is down must not stop the class.
        cache.set(_key(visit), True, LECTURE_SECONDS)


def was_seen(*visit: object) -> bool:
    with suppress(Exception):
        return bool(cache.get(_key(visit)))
    return False


def _key(visit: tuple[object, ...]) -> str:
    return hashlib.sha256(repr(visit).encode()).hexdigest()
