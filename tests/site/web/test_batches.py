import asyncio

import pytest

from dicepoker_site.web.batches import MOST_JOBS, BatchQueue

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
