"""Read the site's HTML with a few patterns. A parser would cost more than the server's work."""

import html
import re
from typing import NamedTuple

_NOTICE = re.compile(r'<div id="notice">([^<]+)')
_PROMPT = re.compile(r'id="table"[^>]* data-version="(\d+)"')
_DEAL = re.compile(r'class="versus".*?data-face="(\d)".*?class="chip">(\d+)', re.DOTALL)
_PLAY_ACTION = re.compile(r'id="play"[^>]* value="(\w+)"')
_HANDS = re.compile(r'id="hands">(\d+)')


class Decision(NamedTuple):
    hand: int
    play_action: str
    bet: int
    die: int


class Table(NamedTuple):
    prompt: int
    decision: Decision | None  # None while paused, and when over
    is_over: bool


def table_in(fragment: str) -> Table | None:
    prompt = _PROMPT.search(fragment)
    if prompt is None:
        return None
    deal, action, hands = (part.search(fragment) for part in (_DEAL, _PLAY_ACTION, _HANDS))
    decision = None
    if deal and action and hands:
        decision = Decision(int(hands[1]) + 1, action[1], int(deal[2]), int(deal[1]))
    return Table(int(prompt[1]), decision, 'id="finish"' in fragment)


def notice_in(fragment: str) -> str:
    return html.unescape(_first(_NOTICE, fragment))


def match_in(page: str) -> int | None:
    found = _first(r'data-live="/ws/matches/(\d+)/"', page)
    return int(found) if found else None


def class_feed_in(page: str) -> str:
    return _first(r'data-live="(/ws/classes/\d+/phone/)"', page)


def stage_in(page: str) -> int:
    return int(_first(r'data-stage="(\d+)"', page) or 0)


def offered_name_in(page: str) -> str:
    return html.unescape(_first(r'name="name" value="([^"]*)"', page))


def complaint_in(page: str) -> str:
    """What a page says went wrong: a form's error, or else its heading."""
    error = _first(r'class="(?:errorlist|callout error)[^>]*>(?:<li>)?([^<]+)', page)
    return html.unescape(error or _first("<h1>([^<]+)", page)).strip()


def _first(pattern: str | re.Pattern[str], text: str) -> str:
    found = re.search(pattern, text)
    return found[1] if found else ""
