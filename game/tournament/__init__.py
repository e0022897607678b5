"""A round robin for any game: give it picklable entries, a `Contest` and an Executor."""

from game.tournament.records import (
    Behavior,
    BrokenEntryError,
    Contest,
    Entry,
    Incident,
    Pairing,
    Rules,
    TournamentError,
)
from game.tournament.results import Results
from game.tournament.round_robin import RoundRobin, Run
from game.tournament.seeds import derive_seed, secret_seed
from game.tournament.standings import Standing

Conduct = Behavior  # as the first release called it

__all__ = [
    "Behavior",
    "BrokenEntryError",
    "Conduct",
    "Contest",
    "Entry",
    "Incident",
    "Pairing",
    "Results",
    "RoundRobin",
    "Rules",
    "Run",
    "Standing",
    "TournamentError",
    "derive_seed",
    "secret_seed",
]
