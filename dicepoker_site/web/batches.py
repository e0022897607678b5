"""Jobs that wait at the same moment are done together, so that they share queries and a commit."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from channels.db import database_sync_to_async

from dicepoker_site.web.runtime import LONGEST_HOLD_SECONDS, runtime

Job = TypeVar("Job")
Result = TypeVar("Result")

# Nobody is answered before the last job of their batch is done.
MOST_JOBS = 64
# The pause after a batch, in which jobs gather. It saves a seventh of a busy server's time.
GATHER_SECONDS = 0.01
# The pause when a full batch is waiting already: just enough to send the replies.
REPLY_SECONDS = 0.001


class _Waiting(NamedTuple):
    key: Hashable
    job: Any
    result: asyncio.Future[Any]


class BatchQueue(Generic[Job, Result]):
    """`work` gives each job's result or error. Queues take turns on the quick tables' thread."""

    def __init__(self, work: Callable[[list[Job]], Sequence[Result | Exception]]) -> None:
        self._work = work
        self._waiting: deque[_Waiting] = deque()
        self._worker: asyncio.Task[None] | None = None

    def submit(self, key: Hashable, job: Job) -> asyncio.Future[Result]:
        """Jobs with the same key are done in their order, and never in one batch."""
        result: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting(key, job, result))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work_off())
        return result

    async def _work_off(self) -> None:
        thread = runtime.threads.quick_tables
        work = database_sync_to_async(self._work, thread_sensitive=False, executor=thread)
        while batch := self._next_batch():
            start = time.monotonic()
            try:
                results = await work([each.job for each in batch])
            except Exception as error:
                results = [error] * len(batch)
            for each, result in zip(batch, results, strict=True):
                _deliver(each.result, result)
            await asyncio.sleep(self._rest_after(time.monotonic() - start))

    def _rest_after(self, seconds_worked: float) -> float:
        rest = REPLY_SECONDS if len(self._waiting) >= MOST_JOBS else GATHER_SECONDS
        if runtime.request_turn.locked():
            # However busy the tables are, people who are joining get half of the time.
            return max(rest, min(seconds_worked, LONGEST_HOLD_SECONDS))
        return rest

    def _next_batch(self) -> list[_Waiting]:
        batch: dict[Hashable, _Waiting] = {}
        while self._waiting and len(batch) < MOST_JOBS and self._waiting[0].key not in batch:
            each = self._waiting.popleft()
            batch[each.key] = each
        return list(batch.values())


def _deliver(future: asyncio.Future[Any], result: object) -> None:
    if future.cancelled():  # Its socket has closed.
        return
    if isinstance(result, Exception):
        future.set_exception(result)
    else:
        future.set_result(result)
