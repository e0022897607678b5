"""Which thread answers a message to a table, so that no slow table holds up a quick one."""

import asyncio
from collections.abc import Mapping
from concurrent.futures import Executor
from typing import NamedTuple
from weakref import WeakValueDictionary

from channels.db import database_sync_to_async
from django.db import DatabaseError

from dicepoker_site.play import match_cache
from dicepoker_site.play.models import Match
from dicepoker_site.play.replies import reply_to_all
from dicepoker_site.players.logins import Login, still_own
from dicepoker_site.web.batches import BatchQueue
from dicepoker_site.web.middleware import DATABASE_TROUBLE
from dicepoker_site.web.runtime import runtime
from dicepoker_site.web.sockets import notice


class Message(NamedTuple):
    login: Login
    match: Match
    fields: Mapping[str, str]  # Without any, it only looks at the table.


async def answer(message: Message) -> str | None:
    """None once the login has ended, or the match is no longer this player's."""
    _, match, fields = message
    is_slow, is_ready = match.site_game.thinks_slowly, match_cache.is_ready(match)
    if fields and is_ready:
        if is_slow:
            return await _reply_alone(runtime.threads.slow_tables, message)
        return await _moves.submit(match.pk, message)
    if not fields and not is_slow and (is_ready or match_cache.is_new(match)):
        return await _looks.submit(match.pk, message)
    # Shielded: a tab that closes cannot stop its thread, so it must not give up its turn.
    return await asyncio.shield(_resume(message))


async def _resume(message: Message) -> str | None:
    async with _turn_by_player.setdefault(message.login.player, asyncio.Lock()):
        return await _reply_alone(runtime.threads.resuming, message)


async def _reply_alone(threads: Executor, message: Message) -> str | None:
    off_loop = database_sync_to_async(_reply, thread_sensitive=False, executor=threads)
    replies: list[str | None] = await off_loop([message])
    return replies[0]


def _reply(messages: list[Message]) -> list[str | None]:
    try:
        allowed = still_own(Match, [(each.match.pk, each.login) for each in messages])
    except DatabaseError:
        return [notice(DATABASE_TROUBLE)] * len(messages)
    own = [(each.match, each.fields) for each, may in zip(messages, allowed, strict=True) if may]
    replies = iter(reply_to_all(own))
    return [next(replies) if may else None for may in allowed]


# Two queues, so that the first moves of a round do not wait until the whole hall is seated.
_moves, _looks = BatchQueue(_reply), BatchQueue(_reply)
# A player's tabs take turns at the resuming threads, so that nobody can fill them all.
_turn_by_player: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
