"""Worker processes on this machine, which stop at once when the tournament does."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any, Protocol, TypeVar

from game.tournament.records import TournamentError

# The cores are shared out by pairing, so NumPy must not start threads of its own.
SINGLE_THREADED = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}
_MOST_WORKERS_ON_WINDOWS = 61


class Stoppable(Protocol):
    def stop(self) -> None: ...


Child = TypeVar("Child", bound=Stoppable)

_children: set[Stoppable] = set()
_children_lock = threading.Lock()


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def local_pool(jobs: int) -> Iterator[Executor]:
    """Leaving the block, or dying inside it, ends the workers even in mid-pairing."""
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_WORKERS_ON_WINDOWS)
    # Python would start a worker with the working folder, perhaps full of submissions, on its path.
    os.environ.update(SINGLE_THREADED, PYTHONSAFEPATH="1")
    context = multiprocessing.get_context("spawn")
    workers_end, lifeline = context.Pipe(duplex=False)
    try:
        # The lifeline closes first, so that after an error the pool waits for nobody.
        with ProcessPoolExecutor(jobs, context, _start, (workers_end,)) as pool, lifeline:
            yield pool
            pool.shutdown()
    except BrokenExecutor as error:
        raise TournamentError(
            "A worker process was killed. If memory ran out, try fewer --jobs."
        ) from error
    finally:
        workers_end.close()


@contextmanager
def supervised(start: Callable[[], Child]) -> Iterator[Child]:
    """Start something, and stop it after the block or when this worker is ended inside it."""
    with _children_lock:
        child = start()
        _children.add(child)
    try:
        yield child
    finally:
        with _children_lock:
            child.stop()
            _children.remove(child)


def _start(lifeline: Any) -> None:
    # Ctrl-C reaches every process in the terminal, but only the tournament should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()


def _exit_when_cut(lifeline: Any) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    # Never released, or the worker could start its next pairing while this one is stopped.
    _children_lock.acquire()
    try:
        for child in _children:
            child.stop()
    finally:
        os._exit(1)
