"""GET /health/ for load balancers and monitors."""

import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path

from asgiref.sync import sync_to_async
from django.core.cache import cache
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.decorators import async_only_middleware

Handler = Callable[[HttpRequest], Awaitable[HttpResponse]]
# Several times what SQLite writes for one action.
_ROOM_BYTES = 256 * 1024


@async_only_middleware
def health_check(get_response: Handler) -> Handler:
    """A middleware, because monitors ask over plain http and by a private address."""

    async def answer(request: HttpRequest) -> HttpResponse:
        if request.path == "/health/":
            return await sync_to_async(_report)()
        return await get_response(request)

    return answer


def _report() -> JsonResponse:
    report = {"database": "ok", "cache": "ok"}
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except DatabaseError:
        report["database"] = "down"
    # Reading still works on a full disk, but no hand can be saved.
    if connection.vendor == "sqlite" and not _has_room(Path(connection.settings_dict["NAME"])):
        report["database"] = "unwritable"
    try:
        cache.get("health")
    except Exception:  # Each backend has errors of its own.
        report["cache"] = "down"
    # Play goes on without Redis, so only the database takes a process out of service.
    return JsonResponse(report, status=200 if report["database"] == "ok" else 503)


def _has_room(database: Path) -> bool:
    """A real write, since the free space shows neither a quota nor a read-only disk."""
    try:
        with tempfile.TemporaryFile(dir=database.parent) as file:
            file.write(bytes(_ROOM_BYTES))
    except OSError:
        return False
    return True
