"""Which played decisions may be explained. Units name cards, so all of those must be public."""

import bots
from bots.cards.hand_wired.bot import HandWired
from dicepoker_site.games.cards import wording
from dicepoker_site.games.cards.deal import PERSON
from dicepoker_site.games.cards.scenes import CHOICES
from dicepoker_site.play.models import Match
from game.cards import Kind, View, replay


def is_against_network(match: Match) -> bool:
    bot = bots.available(match.game).get(match.bot)
    return bot is not None and issubclass(bot, HandWired)


def explainable_decisions(match: Match, seen: View) -> list[tuple[int, str, str]]:
    """Each one's place among the hand's actions, its street, and what the bot did."""
    choices = [view for view in replay(seen) if view.events[-1].kind in CHOICES]
    explainable = explainable_actions(match, seen)
    return [
        (action, wording.street(view), wording.deed(view, view.events[-1]))
        for action, view in enumerate(choices)
        if action in explainable
    ]


def explainable_actions(match: Match, seen: View) -> set[int]:
    """By place among the hand's actions. `seen` is the person's last view of the hand."""
    if seen.result is None or not is_against_network(match):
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
