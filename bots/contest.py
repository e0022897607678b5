"""What every game's contest is given. A subclass need only add `play`."""

from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from bots.registry import spec
from bots.submissions.isolation.limits import Limits
from game.tournament import Contest, Rules


@dataclass(frozen=True)
class BaseContest(Contest):
    """The `tournament` command's options. A game ignores those that it has no use for."""

    hands: int
    max_batch: int = 1
    limits: Limits = field(default_factory=Limits)
    run_seed: int = 0
    _: KW_ONLY
    game: str
    seats: int = 2

    @property
    def rules(self) -> Rules:
        return spec(self.game).rules(self.hands)

    def expected_seconds(self, a: Any, b: Any) -> float:
        return 0
