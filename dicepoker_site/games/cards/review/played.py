"""A person's decisions in a match's stored hands."""

from typing import NamedTuple

from bots.cards.solver.betting import moves_in
from dicepoker_site.games.cards.deal import PERSON, Deal
from dicepoker_site.games.cards.hand_view import HandView
from dicepoker_site.games.cards.review.situations import Option, Situation, can_follow
from dicepoker_site.play.models import Hand, Match
from game.cards import FORFEIT, View, replay
from game.cards.events import DECISIONS


class Played(NamedTuple):
    hand: int
    action: int  # its place among the hand's actions
    situation: Situation
    move: int

    @property
    def chosen(self) -> Option:
        return self.situation.options[self.move]


def own_actions(deal: Deal, seen: View) -> list[int]:
    """By place among the hand's actions. A fold by resigning or by a timeout is no decision."""
    return [
        place
        for place, (action, event) in enumerate(zip(deal.actions, seen.decisions(), strict=True))
        if event.seat == PERSON and action != str(FORFEIT)
    ]


def decisions_in(hand: Hand) -> dict[int, Played]:
    """By place among the hand's actions. Each is cut off from all that came after it."""
    deal = Deal.load(hand.details)
    seen = deal.view(PERSON)
    steps = zip(replay(seen), seen.events[1:], strict=False)
    before = [view for view, event in steps if event.kind in DECISIONS]
    moves = [move for _, move in moves_in(seen)]
    return {
        action: Played(hand.number, action, Situation(before[action], deal.strategy), moves[action])
        for action in own_actions(deal, seen)
    }


def pending_situation(match: Match, hand: HandView) -> Situation | None:
    """For the hint. None against other bots."""
    strategy = Deal.load(match.dealt.get(number=hand.number).details).strategy
    return Situation(hand.seen, strategy) if can_follow(hand.seen, strategy) else None
