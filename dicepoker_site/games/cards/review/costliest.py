"""The search for a match's costliest decisions. A hand takes about 10 ms, so it goes in steps."""

from typing import NamedTuple

from django.core.paginator import Page, Paginator

from bots.cards.solver.decisions import Adviser
from bots.cards.solver.hands import SeenHand
from bots.cards.solver.strategy import load
from dicepoker_site.games.cards.deal import PERSON, Deal
from dicepoker_site.games.cards.review.played import Played, decisions_in, own_actions
from dicepoker_site.games.cards.review.situations import can_follow
from dicepoker_site.games.cards.review.verdicts import Verdict, loss, verdict
from dicepoker_site.play.models import Hand, Match
from dicepoker_site.web.runtime import runtime

# Pages are built one at a time, so everybody else waits for a step.
HANDS_PER_STEP = 5
HANDS_PER_PAGE = 200
RETRIES = 6


class Mistake(NamedTuple):
    loss: float
    hand: int
    action: int


_WorstByHand = dict[int, Mistake | None]


class Search(NamedTuple):
    page: "Page[int]"  # of hand numbers, newest first
    examined: int
    costliest: list[Played]  # empty until all are examined

    @property
    def is_done(self) -> bool:
        return self.examined == len(self.page)


def search_on(match: Match, page_number: str | None) -> Search:
    """One more step through a page of the finished hands."""
    page = Paginator(range(match.hands, 0, -1), HANDS_PER_PAGE).get_page(page_number)
    hands, numbers = match.finished_hands(), list(page)
    with runtime.mistakes.use(match.cache_key, _WorstByHand) as worst:
        waiting = [number for number in numbers if number not in worst]
        for hand in hands.filter(number__in=waiting[:HANDS_PER_STEP]):
            worst[hand.number] = None if hand.number == match.timed_out_hand else worst_in(hand)
        if left := len(waiting[HANDS_PER_STEP:]):
            return Search(page, len(numbers) - left, [])
        mistakes = sorted(filter(None, map(worst.get, numbers)), reverse=True)[:RETRIES]
    costliest = [decisions_in(hands.get(number=each.hand))[each.action] for each in mistakes]
    return Search(page, len(numbers), costliest)


def worst_in(hand: Hand) -> Mistake | None:
    deal = Deal.load(hand.details)
    seen = deal.view(PERSON)
    if not can_follow(seen, deal.strategy):
        return None
    followed = SeenHand.of(seen)
    advice = Adviser(followed, load(deal.strategy), load()).so_far()
    made = {action: followed.moves[action][1] for action in own_actions(deal, seen)}
    mistakes = (
        Mistake(loss(advice[action], move), hand.number, action)
        for action, move in made.items()
        if verdict(advice[action], move) is Verdict.COSTLY
    )
    return max(mistakes, default=None)
