"""Which played decisions may be explained. Units name cards, so all of those must be public."""

import bots
from bots.cards.hand_wired.bot import HandWired
from dicepoker_site.play.games.cards.deal import PERSON
from dicepoker_site.play.games.cards.scenes import CHOICES
from dicepoker_site.play.models import Match
from game.cards import Kind, View


def explainable_actions(match: Match, seen: View) -> set[int]:
    """By place among the hand's actions. `seen` is the person's last view of the hand."""
    bot = bots.available(match.game).get(match.bot)
    if seen.result is None or bot is None or not issubclass(bot, HandWired):
        return set()
    public, actions = set(seen.result.shown) - {PERSON}, set()
    choices = [event for event in seen.events if event.kind in CHOICES]
    for place, event in reversed(list(enumerate(choices))):
        # No showdown reveals discards, and the bot held them in all its decisions up to here.
        if event.kind is Kind.DISCARD and event.cards:
            public.discard(event.seat)
        if event.seat in public:
            actions.add(place)
    return actions
