import asyncio
import threading

import pytest

from dicepoker_site.web.batches import MOST_JOBS, BatchQueue
from dicepoker_site.web.runtime import LONGEST_HOLD_SECONDS, runtime

# Like any work off the loop, a batch tidies its database connection.
pytestmark = pytest.mark.django_db(transaction=True)


def recording(batches):
    def double(jobs):
        batches.append(jobs)
        return [ValueError(job) if job < 0 else 2 * job for job in jobs]

    return BatchQueue(double)


async def test_jobs_that_wait_together_are_done_together():
    queue, jobs = recording(batches := []), range(MOST_JOBS + 3)
    assert await asyncio.gather(*(queue.submit(job, job) for job in jobs)) == [2 * n for n in jobs]
    assert [len(batch) for batch in batches] == [MOST_JOBS, 3]


async def test_jobs_with_one_key_keep_their_order_and_never_share_a_batch():
    queue = recording(batches := [])
    await asyncio.gather(*(queue.submit(key, job) for job, key in enumerate("abab")))
    assert batches == [[0, 1], [2, 3]]


async def test_an_error_or_a_closed_socket_harms_no_other_job():
    queue = recording([])
    failing, cancelled, plain = (queue.submit(job, job) for job in (-1, 1, 2))
    cancelled.cancel()
    assert await plain == 4
    with pytest.raises(ValueError, match="-1"):
        await failing


async def test_the_queue_goes_on_after_a_whole_batch_has_failed():
    queue = BatchQueue(lambda jobs: [1 / job for job in jobs])
    with pytest.raises(ZeroDivisionError):
        await queue.submit("key", 0)
    assert await queue.submit("key", 2) == 0.5


async def test_a_stuck_batch_does_not_stop_the_event_loop():
    has_begun, may_end = threading.Event(), threading.Event()
    queue = BatchQueue(lambda jobs: [has_begun.set() or may_end.wait(30)])
    result = queue.submit("key", None)
    await asyncio.to_thread(has_begun.wait, 30)
    may_end.set()
    assert await result is True


async def test_busy_tables_rest_as_long_as_they_worked_while_a_page_is_built(monkeypatch):
    rests, sleep = [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: sleep(rests.append(seconds) or 0))
    queue = BatchQueue(lambda jobs: threading.Event().wait(LONGEST_HOLD_SECONDS) or jobs)
    await queue.submit("key", "alone")
    async with runtime.request_turn:
        await queue.submit("key", "beside a page")
    assert rests[0] < rests[1] == LONGEST_HOLD_SECONDS
