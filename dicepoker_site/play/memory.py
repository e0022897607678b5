"""What a match's bot knows of the person from other matches.

No bot's mind is stored. It is rebuilt from the stored hands, so it goes when they do.
"""

from collections.abc import Iterator
from typing import Any

from django.db.models import Q

from dicepoker_site.play.games.base import Details
from dicepoker_site.play.models import Hand, Match, MatchQuerySet

MOST_HANDS_RECALLED = 10_000


def opponents_of(match: Match, own_hands: int = 0) -> Any:
    """The bots as they sat down to the match. One that `remembers` can recall its first hands."""
    game = match.site_game
    opponents = game.opponents(match)
    if match.remembers:
        game.recall(opponents, _latest_hands(match, own_hands))
    for details in hands_before_resigning(match):
        game.observe(opponents, details)
    return opponents


def hands_before_resigning(match: Match) -> Iterator[Details]:
    """Those that a ranked match's bot has played in earlier matches."""
    if match.is_continuation:
        for earlier in Match.objects.with_same_bot(match).filter(pk__lt=match.pk).order_by("pk"):
            yield from earlier.finished_hands().values_list("details", flat=True)


def count_recalled(match: Match) -> int:
    """How many hands of earlier matches its bot knows."""
    return min(_count_earlier(match), MOST_HANDS_RECALLED) if match.remembers else 0


def _count_earlier(match: Match) -> int:
    return sum(_recalled_matches(match).values_list("hands", flat=True))


def _recalled_matches(match: Match) -> MatchQuerySet:
    # Those that were forgotten together still recall each other, so their reviews stay true.
    earlier = Match.objects.filter(
        player=match.player_id, forgotten=match.forgotten, pk__lt=match.pk, hands__gt=0
    )
    return earlier.practice(match.bot, match.game)


def _latest_hands(match: Match, own_hands: int) -> Iterator[Details]:
    """Oldest first. Not as a list: keeping them all makes the garbage collector double the time."""
    too_old = max(_count_earlier(match) + own_hands - MOST_HANDS_RECALLED, 0)
    in_earlier = Q(match__in=_recalled_matches(match), chips__isnull=False)
    hands = Hand.objects.filter(in_earlier | Q(match=match, number__lte=own_hands))
    return (
        hands.order_by("match_id", "number").values_list("details", flat=True)[too_old:].iterator()
    )
