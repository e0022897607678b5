"""Workers on other machines, through Dask. Entries travel with the work: no disk is shared."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from importlib.metadata import version

from game.tournament.records import TournamentError

CONNECT_SECONDS = 10


@contextmanager
def cluster_pool(address: str) -> Iterator[tuple[Executor, int]]:
    """An Executor on the scheduler at `address`, and how many pairings it plays at a time."""
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise TournamentError("--scheduler needs Dask: install dicepoker[cluster].") from error

    # It would log pages of traceback for a lost scheduler, which gets one line below.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise TournamentError(f"No Dask scheduler answers at {address}: {error}") from error
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            raise TournamentError(f"The Dask scheduler at {address} has no workers yet.")
        # Another version might deal other hands from the same seeds.
        installed = client.run(version, "dicepoker", on_error="return")
        if any(theirs != version("dicepoker") for theirs in installed.values()):
            raise TournamentError(f"Every Dask worker needs dicepoker {version('dicepoker')}.")
        try:
            # Dask plays a lost worker's pairings again elsewhere, from the same seeds.
            yield client.get_executor(pure=False), threads
        except (CancelledError, KilledWorker) as error:
            raise TournamentError(f"The cluster at {address} gave up: {error!r}") from error
