"""A person's mistakes over all their matches, and the leaks that those add up to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django.db.models import F, Q

from dicepoker_site.play.characters import Character
from dicepoker_site.play.decisions import Decision
from dicepoker_site.play.games import GAMES
from dicepoker_site.play.models import Hand, Match, MatchQuerySet
from dicepoker_site.review.analysis import LEAST_COST
from dicepoker_site.review.games import ReviewedGame

LEAKS_SHOWN = 3


class Mistake(NamedTuple):
    match: Match
    decision: Decision


class Leak(NamedTuple):
    sentence: str
    times: int
    cost: float
    opponent: Character  # against whom it cost most
    opponents: int


def reviewed(matches: MatchQuerySet) -> MatchQuerySet:
    """Those whose decisions may be shown. An open one must not give a secret bot away."""
    allowed = Q(pk__in=[])
    for name, game in GAMES.items():
        if isinstance(game, ReviewedGame) and game.has_accuracy:
            allowed |= Q(game=name) & (Q(state=Match.State.CLOSED) | ~Q(bot__in=game.secret_bots))
    return matches.scored().filter(allowed)


def mistakes_in(matches: MatchQuerySet) -> Iterator[Mistake]:
    """Only hands that scored below par are read."""
    by_id = {match.pk: match for match in matches}
    costly = Hand.objects.filter(match__in=matches.values("pk"), score__lte=F("par") - LEAST_COST)
    for hand in costly.order_by("match", "number").iterator():
        match = by_id.get(hand.match_id)  # Another tab may have started one meanwhile.
        if match and hand.number != match.timed_out_hand:
            for decision in match.site_game.decisions(hand.number, hand.details):
                if decision.cost >= LEAST_COST:
                    yield Mistake(match, decision)


def largest_leaks(mistakes: Iterable[Mistake]) -> list[Leak]:
    times: Counter[str] = Counter()
    costs: defaultdict[str, defaultdict[Character, float]] = defaultdict(lambda: defaultdict(float))
    for match, decision in mistakes:
        times[decision.leak] += 1
        costs[decision.leak][match.opponent] += decision.cost
    leaks = [
        Leak(leak, times[leak], sum(cost.values()), max(cost, key=cost.__getitem__), len(cost))
        for leak, cost in costs.items()
    ]
    return sorted(leaks, key=lambda leak: -leak.cost)[:LEAKS_SHOWN]
