"""A tournament at one table: each deal is played once for each rotation of the seats."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, wait
from itertools import permutations

import numpy as np

from bots.cards.contest import seconds_a_seat
from bots.entry import BuiltIn
from bots.registry import spec
from game.cards import FORMATS
from game.cards.evaluator import Floats
from game.cards.match import count_deals, play_pass
from game.statistics import Z_95, Tally, estimate
from game.tournament import Results, Standing, derive_seed
from game.tournament.standings import rank


class Ring:
    """Runs as a `RoundRobin` does, with rotations in place of pairings."""

    def __init__(self, entries: Sequence[BuiltIn], game: str, hands: int, seed: int) -> None:
        self._format = FORMATS[game]
        self._entries = entries
        self._seats = len(entries)
        self._deals = count_deals(hands, passes=self._seats)
        self._seed = seed
        self._played: list[Floats] = []  # [rotation][deal][entry]

    def pending(self) -> range:
        return range(len(self._played), self._seats)

    def expected_seconds(self) -> float:
        return len(self.pending()) * self._deals * sum(map(seconds_a_seat, self._entries))

    def play(self, executor: Executor, at_once: int) -> Iterator[int]:
        """Yield each rotation as it ends. There are so few that all are submitted at once."""
        players = [entry.create for entry in self._entries]
        terms = (self._format, players, self._seats, self._deals, derive_seed(self._seed, "ring"))
        running = {turn: executor.submit(play_pass, *terms, turn) for turn in self.pending()}
        for turn, future in running.items():
            # On Windows, Ctrl-C cannot interrupt a wait that has no timeout.
            while not future.done():
                wait([future], timeout=1)
            self._played.append(future.result())
            yield turn

    def results(self) -> Results:
        """Luck cancels only over all rotations, so there are no figures before the last."""
        hands = self._deals * self._seats
        rules = spec(self._format.name).rules(hands, seats=self._seats, ring=True)
        names = [entry.name for entry in self._entries]
        if self.pending():
            standings = [Standing(name) for name in names]
        else:
            standings = _standings(names, np.mean(self._played, axis=0))
        return Results(rules, self._seed, standings, [], remaining=len(self.pending()))


def _standings(names: Sequence[str], deals: Floats) -> list[Standing]:
    scores = {name: estimate(Tally.of(own)) for name, own in zip(names, deals.T, strict=True)}
    if len(deals) < 2:
        return rank(scores)
    # One entry's luck is another's loss, which widens the interval of their difference.
    opposed = -np.cov(deals.T) * Z_95**2 / len(deals)
    pairs = permutations(enumerate(names), 2)
    return rank(scores, {(a, b): float(opposed[i, j]) for (i, a), (j, b) in pairs})
