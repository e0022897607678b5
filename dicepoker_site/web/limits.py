"""How often something may happen. Counts live in the cache, which processes share on Redis."""

import hashlib
import logging
import time
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

logger = logging.getLogger(__name__)


class LimitError(Exception):
    """Its text is for the person who reached the limit."""


@dataclass(frozen=True)
class Limit:
    """At most `most` of `what` in each window of `minutes`, for each key."""

    what: str
    most: int
    minutes: int

    def spend(self, *key: object) -> None:
        """Count one more, and raise LimitError if that is too many."""
        if self._count(key, 1) > self.most:
            raise self._error()

    def check(self, *key: object) -> None:
        """Raise LimitError if nothing is left. For limits that only failures spend."""
        if self._count(key, 0) >= self.most:
            raise self._error()

    def _count(self, key: tuple[object, ...], step: int) -> int:
        window = int(time.time() // (60 * self.minutes))
        name = hashlib.sha256(repr((self.what, key, window)).encode()).hexdigest()
        try:
            cache.add(name, 0, timeout=60 * self.minutes)
            return cache.incr(name, step)
        except Exception as error:  # A cache that is down must not stop the game.
            logger.warning("Could not count %s: %s", self.what, error)
            return 0

    def _error(self) -> LimitError:
        wait = "a minute" if self.minutes == 1 else f"{self.minutes} minutes"
        return LimitError(f"Too many {self.what}. Try again in {wait}.")


def address_of(request: HttpRequest) -> str:
    """The visitor's address. A whole hall may share it, so its limits must be generous."""
    forwarded = request.headers.get("X-Forwarded-For")
    if settings.PUBLIC_URL and forwarded:
        # Our own proxy adds the last entry. The visitor could have written the others.
        return forwarded.split(",")[-1].strip()
    return str(request.META.get("REMOTE_ADDR"))
