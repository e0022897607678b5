"""As much of a browser as a simulated player needs: cookies, forms and sockets on one site."""

import asyncio
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException
from websockets.typing import Origin

from dicepoker_site.rehearsal.pages import complaint_in

PATIENCE_SECONDS = 30
# What a server that restarts, or Wi-Fi that drops, looks like from here.
CONNECTION_TROUBLE = (OSError, EOFError, HTTPException, WebSocketException)

_MOST_REDIRECTS = 5


class RehearsalError(Exception):
    """Trying again would not help. Its text says why."""


class Browser:
    def __init__(self, url: str) -> None:
        self.site = urlsplit(url)
        self.origin = f"{self.site.scheme}://{self.site.netloc}"
        self.cookies = SimpleCookie()

    async def open(self, path: str, form: dict[str, str] | None = None) -> str:
        """The page that getting `path`, or posting a form to it, ends on."""
        return await asyncio.to_thread(self._follow, path, form)

    def socket(self, path: str) -> connect:
        return connect(
            f"ws{self.origin.removeprefix('http')}{path}",
            origin=Origin(self.origin),
            additional_headers={"Cookie": self._cookie_header()},
            proxy=None,
            compression=None,
            ping_interval=None,
            open_timeout=PATIENCE_SECONDS,
            close_timeout=1,
        )

    def _follow(self, path: str, form: dict[str, str] | None) -> str:
        for _ in range(_MOST_REDIRECTS):
            status, location, page = self._request(path, form)
            if status == 200:
                return page
            if status in (502, 503, 504):
                raise ConnectionError(f"the server answered {status}")
            target = urlsplit(location)
            if not location or target.netloc not in ("", self.site.netloc):
                raise RehearsalError(f"The server answered {status}. {complaint_in(page)}".strip())
            path, form = target.path, None
        raise RehearsalError("The server redirects in circles. Does the address need https?")

    def _request(self, path: str, form: dict[str, str] | None) -> tuple[int, str, str]:
        headers = {"Cookie": self._cookie_header()}
        if form is not None:
            headers |= {"Origin": self.origin, "Content-Type": "application/x-www-form-urlencoded"}
            form = form | {"csrfmiddlewaretoken": self.cookies["csrftoken"].value}
        kind = HTTPSConnection if self.site.scheme == "https" else HTTPConnection
        with closing(kind(self.site.netloc, timeout=PATIENCE_SECONDS)) as connection:
            method, body = ("GET", None) if form is None else ("POST", urlencode(form))
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            page = response.read().decode(errors="replace")
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return response.status, response.headers.get("Location", ""), page

    def _cookie_header(self) -> str:
        return "; ".join(f"{name}={cookie.coded_value}" for name, cookie in self.cookies.items())
