import csv
import io

from asgiref.sync import async_to_sync

from dicepoker_site.play import table


def play(match, choose=lambda hand: True, decisions=None):
    """Play dice until the match ends, or for some decisions. Returns the table."""
    shown, made = table.look(match), 0
    while shown.hand and made != decisions:
        action = shown.hand.verb if choose(shown.hand) else "fold"
        shown, made = table.act(match, shown.match.prompt, {"action": action}), made + 1
    return shown


def following(strategy):
    return lambda hand: strategy[hand.seat, hand.bet - 3, hand.die - 1] > 0.5


@async_to_sync
async def download(response):
    return b"".join([chunk async for chunk in response.streaming_content])


def csv_rows(response):
    return list(csv.DictReader(io.StringIO(download(response).decode("utf-8-sig"))))
