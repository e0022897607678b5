"""A lecturer on a real server."""

import csv
import io
import re
import uuid

from tests.visitors import Visitor


class Lecturer(Visitor):
    """Signs up and opens a class."""

    def __init__(self, server, **class_options):
        super().__init__(server)
        password = "dice-are-cast"
        self.post(
            "/account/sign-up/", username=uuid.uuid4().hex, password1=password, password2=password
        )
        self.console, _ = self.post("/classes/", **class_options)
        self.code = self.console.split("/")[2]
        self.join_url = f"{server.url}/join/{self.code}/"

    def do(self, command, **fields):
        return self.post(f"{self.console}do/{command}/", **fields)[1]

    def start_round(self, bot="modeler", hands=40, number=1):
        self.do("start", number=number, bot=bot, hands=hands)

    def gradebook(self):
        text = self.get(f"{self.console}gradebook.csv").removeprefix("\N{BYTE ORDER MARK}")
        return list(csv.DictReader(io.StringIO(text)))


def feed_in(page):
    """The path of the page's first socket."""
    return re.search(r'ws-connect="/ws(/[^"]+)"', page)[1]


def screen_in(html):
    """What a phone with this page says that it shows."""
    return re.search(r'name="screen" value="([^"]+)"', html)[1]
