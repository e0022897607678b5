"""Kuhn and Leduc at a table, without a browser."""

from dicepoker_site.play import storage, table


def cautiously(seen):
    """Never bets, and calls only with a king."""
    return "check" if not seen.betting.to_call else "call" if seen.card == "K" else "fold"


def passively(seen):
    return seen.betting.legal["c"]


def play(match, choose=passively, hands=None):
    """Until the match ends, or has so many hands. Returns the table."""
    shown = table.look(match)
    while not shown.match.is_closed and shown.match.hands != hands:
        fields = {"action": choose(shown.hand.seen)} if shown.hand else {}
        shown = table.act(match, shown.match.prompt, fields)
    match.refresh_from_db()
    return shown


def dealt(player, game, bot, *cards, **fields):
    """A match of these deals: the first seat's card, the second's, and any board."""
    deals = [[each, [0.5] * 4] for each in cards]
    return storage.start_set_match(player, bot, game, deals, **fields)


def answer(match, *actions):
    shown = table.look(match)
    for action in actions:
        shown = table.act(match, shown.match.prompt, {"action": action})
    return shown
