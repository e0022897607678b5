"""A browser without the browser: cookies, forms and sockets against a real server."""

import json
import re
import urllib.error
import urllib.parse
import urllib.request
from http.cookiejar import CookieJar

from websockets.sync.client import connect

PATIENCE = 60


class Visitor:
    def __init__(self, server, *handlers):
        self.url, self.cookies = server.url, CookieJar()
        self.opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}),
            urllib.request.HTTPCookieProcessor(self.cookies),
            *handlers,
        )

    def get(self, path):
        with self.opener.open(self.url + path, timeout=PATIENCE) as response:
            return response.read().decode()

    def post(self, path, headers=None, **fields):
        """Returns the path that it ended on, and the page."""
        if not self.cookies:
            self.get("/")
        token = next(cookie.value for cookie in self.cookies if cookie.name == "csrftoken")
        body = urllib.parse.urlencode(fields).encode()
        request = urllib.request.Request(
            self.url + path, body, {"X-CSRFToken": token, "Origin": self.url, **(headers or {})}
        )
        with self.opener.open(request, timeout=PATIENCE) as response:
            return response.url.removeprefix(self.url), response.read().decode()

    def start(self, bot="aggressive", **fields):
        """Starts a match, and returns its path."""
        return self.post("/play/", bot=bot, **fields)[0]

    def socket(self, path, server=None, **options):
        cookies = {cookie.name: cookie.value for cookie in self.cookies}
        return open_socket(server.url if server else self.url, path, cookies, **options)


def open_socket(url, path, cookies, **options):
    header = "; ".join(f"{name}={value}" for name, value in cookies.items())
    return connect(
        f"ws{url.removeprefix('http')}/ws{path}",
        **{"origin": url, "proxy": None, "open_timeout": PATIENCE} | options,
        additional_headers={"Cookie": header},
    )


def prompt_in(html):
    return int(re.search(r'data-version="(\d+)"', html)[1])


def fold(prompt):
    return json.dumps({"prompt": str(prompt), "action": "fold"})


def ask(socket, message="{}"):
    socket.send(message)
    return socket.recv(PATIENCE)
