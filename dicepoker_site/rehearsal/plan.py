from dataclasses import dataclass
from urllib.parse import quote, urlsplit


@dataclass(frozen=True)
class Plan:
    """`url` is a class's join address, or a site's root for practice against its default bot."""

    url: str
    players: int
    pause: float = 2.0  # the mean time to think
    seconds: float = 300.0  # the longest that it runs
    rounds: int = 1  # of a class, before a player goes home

    @property
    def path(self) -> str:
        return quote(urlsplit(self.url).path.rstrip("/"), safe="/%") + "/"
