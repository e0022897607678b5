"""A tournament at one table: each deal is played once for each rotation of the seats."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, Future, wait
from dataclasses import replace
from itertools import permutations

import numpy as np

from bots.registry import spec
from bots.submissions.cards.passes import CardEntry, Passes, Played, output_of
from bots.submissions.isolation.limits import Limits
from game.cards.evaluator import Floats
from game.cards.formats import MIN_SEATS
from game.cards.match import count_deals
from game.statistics import Z_95, Tally, estimate
from game.tournament import BrokenEntryError, Incident, Results, Standing, derive_seed
from game.tournament.standings import rank, round_robin_standings


class Ring:
    """Runs as a `RoundRobin` does, with rotations in place of pairings.

    When an entry breaks, the others start again without it.
    """

    def __init__(
        self,
        entries: Sequence[CardEntry],
        game: str,
        hands: int,
        seed: int,
        limits: Limits | None = None,
        broken: Sequence[Incident] = (),
    ) -> None:
        self._entries = entries
        self._game = game
        self._hands = hands
        self._seed = seed
        self._limits = limits or Limits()
        self._broken = {incident.name: incident for incident in broken}
        self._played: list[Played] = []

    @property
    def _passes(self) -> Passes:
        seated = [entry for entry in self._entries if entry.name not in self._broken]
        seats = max(len(seated), MIN_SEATS)
        deals, seed = count_deals(self._hands, passes=seats), derive_seed(self._seed, "ring")
        return Passes(self._game, seated, seats, deals, seed, self._limits)

    def pending(self) -> range:
        seated = len(self._passes.entries)
        return range(len(self._played), seated if seated >= MIN_SEATS else 0)

    def expected_seconds(self) -> float:
        return sum(self._passes.expected_seconds() for _ in self.pending())

    def play(self, executor: Executor, at_once: int) -> Iterator[int | Incident]:
        """Yield each rotation as it ends. There are so few that all are submitted at once."""
        while self.pending():
            running = {turn: executor.submit(self._passes.play, turn) for turn in self.pending()}
            try:
                # In order, so that the workers' speed never decides which entry breaks first.
                for turn, future in running.items():
                    self._played.append(_result(future))
                    yield turn
            except BrokenEntryError as error:
                for future in running.values():
                    future.cancel()
                self._broken[error.incident.name] = error.incident
                self._played.clear()
                yield error.incident

    def results(self) -> Results:
        passes = self._passes
        rules = spec(self._game).rules(passes.deals * passes.seats, seats=passes.seats, ring=True)
        standings = [
            replace(each, output=output_of(each.name, self._played))
            for each in self._working([entry.name for entry in passes.entries])
        ]
        broken = (incident for _, incident in sorted(self._broken.items()))
        standings += [Standing(status="broken", **vars(incident)) for incident in broken]
        files = {entry.name: entry.file for entry in self._entries}
        standings = [replace(each, file=files[each.name]) for each in standings]
        return Results(rules, self._seed, standings, [], remaining=len(self.pending()))

    def _working(self, names: list[str]) -> list[Standing]:
        """Luck cancels only over all rotations, so there are no figures before the last."""
        if self.pending():
            return [Standing(name) for name in names]
        if not self._played:  # Too few entries work to make a table.
            return round_robin_standings(names, pairings=[])
        return _standings(names, np.mean([each.results for each in self._played], axis=0))


def _result(future: Future[Played]) -> Played:
    # On Windows, Ctrl-C cannot interrupt a wait that has no timeout.
    while not future.done():
        wait([future], timeout=1)
    return future.result()


def _standings(names: Sequence[str], deals: Floats) -> list[Standing]:
    scores = {name: estimate(Tally.of(own)) for name, own in zip(names, deals.T, strict=True)}
    if len(deals) < 2:
        return rank(scores)
    # One entry's luck is another's loss, which widens the interval of their difference.
    opposed = -np.cov(deals.T) * Z_95**2 / len(deals)
    pairs = permutations(enumerate(names), 2)
    return rank(scores, {(a, b): float(opposed[i, j]) for (i, a), (j, b) in pairs})
