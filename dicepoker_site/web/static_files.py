"""Serve styles, scripts and pictures ahead of Django and of the queue that pages wait in."""

from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from servestatic import ServeStaticASGI

# Their address changes with their contents, so a phone need never ask again.
KEPT_SECONDS = 365 * 24 * 3600
_FOR_A_PART_OR_A_CHANGE = {b"range", b"if-none-match", b"if-modified-since"}


class StaticFiles:
    """ASGI middleware. ServeStatic starts a thread to read each file, so its answers are kept."""

    def __init__(self, application: Any) -> None:
        self.served = ServeStaticASGI(
            application,
            autorefresh=settings.DEBUG,
            max_age=0 if settings.DEBUG else KEPT_SECONDS,
            add_headers_function=_forbid_sniffing,
        )
        for finder in finders.get_finders():
            for storage in finder.storages.values():  # type: ignore[attr-defined]
                self.served.add_files(storage.location, prefix=settings.STATIC_URL)
        self.answers: dict[str, list[Any]] = {}

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if not self._is_for_whole_file(scope):
            await self.served(scope, receive, send)
            return
        if scope["path"] not in self.answers:
            self.answers[scope["path"]] = await self._record(scope, receive)
        for message in self.answers[scope["path"]]:
            await send(dict(message))

    def _is_for_whole_file(self, scope: Any) -> bool:
        """Never while debugging, when ServeStatic lists no files but looks for each anew."""
        return (
            scope.get("method") == "GET"
            and scope["path"] in self.served.files
            and _FOR_A_PART_OR_A_CHANGE.isdisjoint(name for name, _ in scope["headers"])
        )

    async def _record(self, scope: Any, receive: Any) -> list[Any]:
        messages = []

        async def keep(message: Any) -> None:
            messages.append(message)

        # Without the server's extensions and the browser's headers, the answer suits everybody.
        await self.served(scope | {"extensions": {}, "headers": []}, receive, keep)
        return messages


def _forbid_sniffing(headers: Any, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"
