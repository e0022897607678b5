"""A socket outlasts the request that opened it, so its login is checked with every message."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from django.db import connection
from django.db.models import Model

# Django's own check takes two queries for each login. CROSS JOIN makes SQLite start from the list.
_STILL_OWNED = """
    WITH claim (place, id, player_id, password, session_key) AS (VALUES {values})
    SELECT place FROM claim
    CROSS JOIN {table} AS owned CROSS JOIN players_player AS player CROSS JOIN django_session AS web
    WHERE owned.id = claim.id AND owned.player_id = claim.player_id AND player.id = claim.player_id
    AND player.is_active AND player.password = claim.password
    AND web.session_key = claim.session_key
"""


class Login(NamedTuple):
    player: int
    password: str  # its hash
    session_key: str

    @classmethod
    def of_socket(cls, scope: Mapping[str, Any]) -> Self:
        return cls(scope["user"].pk, scope["user"].password, scope["session"].session_key)


def still_own(model: type[Model], claims: Sequence[tuple[int, Login]]) -> list[bool]:
    """For each id and login: whether the login has not ended, and that row is its player's."""
    values = ", ".join(["(%s, %s, %s, %s, %s)"] * len(claims))
    rows = [(place, pk, *login) for place, (pk, login) in enumerate(claims)]
    with connection.cursor() as cursor:
        query = _STILL_OWNED.format(values=values, table=model._meta.db_table)
        cursor.execute(query, [value for row in rows for value in row])
        confirmed = {place for (place,) in cursor.fetchall()}
    return [place in confirmed for place in range(len(claims))]
