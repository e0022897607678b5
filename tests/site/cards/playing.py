"""Playing cards at the site's table, without a browser."""

from dicepoker_site.play import table
from dicepoker_site.web.runtime import runtime
from game.cards import write_cards
from tests.site.helpers import download


def restart():
    """Forget all that a process remembers of its matches."""
    runtime.reset()


def act(match, action, **fields):
    return table.act(match, table.look(match).match.prompt, {"action": action, **fields})


def passive(seen):
    return {"action": "discard" if seen.legal.draw else "call"}


def at_random(rng):
    def choose(seen):
        legal, roll = seen.legal, rng.random()
        if legal.draw:
            thrown = [card for card in seen.cards if rng.random() < 0.5]
            return {"action": "discard"} | {f"discard-{c}": write_cards([c]) for c in thrown}
        if roll < 0.2 and legal.can_raise:
            return {"action": "raise", "amount": str(seen.raise_size(rng.random()))}
        return {"action": "fold" if roll > 0.85 and legal.can_fold else "call"}

    return choose


def play(match, hands=1, choose=passive, watch=lambda shown: None):
    """Play until this many hands have ended, and the person has a decision in a later one."""
    shown = table.look(match)
    while not shown.match.is_closed and (shown.match.hands < hands or not shown.hand):
        fields = choose(shown.hand.seen) if shown.hand else {"action": "next"}
        shown = table.act(match, shown.match.prompt, fields)
        watch(shown)
    return shown


def finish_hand(match, choose=passive):
    """Play to the end of the hand in play, and no further."""
    shown = table.look(match)
    number = shown.hand.number
    while shown.match.hands < number:
        shown = table.act(match, shown.match.prompt, choose(shown.hand.seen))
    return shown


def fetch(client, match, path=""):
    response = client.get(match.get_absolute_url() + path)
    assert response.status_code == 200
    return (download(response) if response.streaming else response.content).decode()
