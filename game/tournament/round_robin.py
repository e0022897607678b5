"""Every entry against every other, with the same results however the work is shared out."""

from collections.abc import Iterator, Sequence, Sized
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from dataclasses import replace
from importlib.metadata import version
from typing import Protocol

from game.tournament.blame import Outcome, Pair, judge
from game.tournament.journal import Journal
from game.tournament.records import BrokenEntryError, Contest, Entry, Incident, Pairing
from game.tournament.results import Results
from game.tournament.seeds import derive_seed
from game.tournament.sources import source_fingerprint
from game.tournament.standings import Standing, round_robin_standings


class Run(Protocol):
    """A tournament under way: a `RoundRobin`, or a card game's ring."""

    def pending(self) -> Sized: ...

    def expected_seconds(self) -> float: ...

    def play(self, executor: Executor, at_once: int) -> Iterator[object]: ...

    def results(self) -> Results: ...


class RoundRobin:
    """A tournament's state. `broken` lists the entries that are known not to work."""

    def __init__(
        self,
        entries: Sequence[Entry],
        contest: Contest,
        seed: int,
        broken: Sequence[Incident] = (),
        journal: Journal | None = None,
    ) -> None:
        self._entries = {entry.name: entry for entry in entries}
        if len(self._entries) != len(entries):
            raise ValueError("Every entry needs a name of its own.")
        self._contest = contest
        self._seed = seed
        self._broken_at_start = {incident.name: incident for incident in broken}
        self._journal = journal
        self._schedule = _schedule(sorted(self._entries.keys() - self._broken_at_start))
        self._outcomes: dict[Pair, Outcome] = {}
        if journal is not None:
            self._terms = f"{version('dicepoker')} {contest.rules}"
            self._code = source_fingerprint(type(contest).__module__)
            for pair in self._schedule:
                saved = journal.find(self._key(pair), seed, self._code)
                if saved and (saved.a, saved.b) == pair:
                    self._outcomes[pair] = saved

    def pending(self) -> list[Pair]:
        """The pairings still to play, as far as is known now."""
        return judge(self._schedule, self._outcomes).unplayed

    def expected_seconds(self) -> float:
        """Roughly how long the pending pairings take on one core."""
        return sum(
            self._contest.expected_seconds(self._entries[a], self._entries[b])
            for a, b in self.pending()
        )

    def play(self, executor: Executor, at_once: int) -> Iterator[Outcome]:
        """Play what is pending, `at_once` pairings at a time, and yield each outcome."""
        running: dict[Future[Outcome], Pair] = {}
        # One incident can void another, which brings skipped pairings back.
        while self.pending():
            skipped: set[str] = set()
            for a, b in self.pending():
                if skipped.isdisjoint((a, b)):
                    seed = derive_seed(self._seed, a, b)
                    job = (self._contest, self._entries[a], self._entries[b], seed)
                    running[executor.submit(_play, *job)] = (a, b)
                while len(running) >= at_once:
                    yield self._collect(running, skipped)
            while running:
                yield self._collect(running, skipped)

    def results(self) -> Results:
        """The standings so far. No pairing of a broken entry counts for anyone."""
        broken, unplayed = judge(self._schedule, self._outcomes)
        broken |= self._broken_at_start
        pairings = [
            outcome
            for pair, outcome in sorted(self._outcomes.items())
            if isinstance(outcome, Pairing) and broken.keys().isdisjoint(pair)
        ]
        standings = round_robin_standings(sorted(self._entries.keys() - broken), pairings)
        standings += [Standing(status="broken", **vars(broken[name])) for name in sorted(broken)]
        standings = [replace(each, file=self._entries[each.name].file) for each in standings]
        return Results(self._contest.rules, self._seed, standings, pairings, len(unplayed))

    def _collect(self, running: dict[Future[Outcome], Pair], skipped: set[str]) -> Outcome:
        done: set[Future[Outcome]] = set()
        while not done:
            # On Windows, Ctrl-C cannot interrupt a wait that has no timeout.
            done, _ = wait(running, timeout=1, return_when=FIRST_COMPLETED)
        future = done.pop()
        pair = running.pop(future)
        outcome = self._outcomes[pair] = future.result()
        if isinstance(outcome, Incident):
            skipped.add(outcome.name)
        elif self._journal is not None:
            self._journal.add(self._key(pair), self._seed, outcome, self._code)
        return outcome

    def _key(self, pair: Pair) -> str:
        fingerprints = (self._entries[name].fingerprint for name in pair)
        return f"{derive_seed(self._seed, self._terms, *pair, *fingerprints):x}"


def _schedule(names: Sequence[str]) -> list[Pair]:
    """Neighbors first: everyone plays early, so broken entries show and standings fill evenly."""
    return [
        (names[first], names[first + gap])
        for gap in range(1, len(names))
        for first in range(len(names) - gap)
    ]


def _play(contest: Contest, a: Entry, b: Entry, seed: int) -> Outcome:
    try:
        return contest.play(a, b, seed)
    except BrokenEntryError as error:
        return error.incident
