"""Every change to matches but a turn (see `turns`). Each function is one transaction."""

import json
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any

from django.conf import settings
from django.db import connection, transaction
from django.db.models import F
from django.dispatch import receiver
from django.utils import timezone

from dicepoker_site.play import ladder, memory, turns
from dicepoker_site.play.models import Hand, Match, match_topic
from dicepoker_site.players.guests import guest_logged_in
from dicepoker_site.players.models import Player
from dicepoker_site.web import topics

# The ORM cannot join a list of values. CROSS JOIN makes SQLite start from that list.
_HANDS_BETWEEN = """
    WITH span (match_id, known, latest) AS (VALUES {})
    SELECT hand.match_id, number, details, chips, score, par FROM span CROSS JOIN play_hand AS hand
    WHERE hand.match_id = span.match_id AND number > known AND number <= latest ORDER BY hand.id
"""


def start_match(
    player: Player, bot: str, game: str = settings.DEFAULT_GAME, **fields: Any
) -> Match:
    """A new unranked match. Its first hand is dealt when its table is first shown."""
    return Match.objects.create(player=player, game=game, bot=bot, **fields)


def start_matches(players: Iterable[int], bot: str, game: str, **fields: Any) -> list[Match]:
    """As `start_match`, for each of these players."""
    matches = [Match(player_id=player, game=game, bot=bot, **fields) for player in players]
    return Match.objects.bulk_create(matches)


def start_practice_match(player: Player, bot: str, game: str, options: dict[str, Any]) -> Match:
    """The player's open practice match at such a table, or else a new one."""
    if match := Match.objects.filter(player=player).open_practice(bot, game, options):
        return match
    recalls = memory.matches_to_recall(player, bot, game)
    return start_match(player, bot, game, options=options, recalls=recalls)


@transaction.atomic
def forget_practice(player: Player, bot: str, game: str) -> None:
    """End the player's practice against this bot. Later matches will recall none of it."""
    known = Match.objects.filter(player=player).practice(bot, game)
    set_state(known.filter(state=Match.State.OPEN).values_list("pk", flat=True), Match.State.CLOSED)
    known.update(is_forgotten=True)


def start_set_match(player: Player, bot: str, game: str, deals: list[Any], **fields: Any) -> Match:
    """An unranked match that plays these deals, in the game's own form, and then ends."""
    return start_match(player, bot, game, deals=deals, hand_limit=len(deals), **fields)


def start_ranked_match(player: Player, bot: str, game: str = settings.DEFAULT_GAME) -> Match:
    """The player's open ranked match against this bot, or else a new one."""
    ranked: dict[str, Any] = {"player": player, "game": game, "bot": bot, "kind": Match.Kind.RANKED}
    # Finding a fair seed can take a moment, so it is done before anything is locked.
    terms = ladder.terms_of_new_bot(player, game, bot)
    with transaction.atomic():
        # Locked, so that it cannot be resigned between this look and the next.
        latest = Match.objects.select_for_update().filter(**ranked).order_by("pk").last()
        if latest and latest.hands_left:
            terms = ladder.terms_of_same_bot(latest)
        return Match.objects.get_or_create(**ranked, state=Match.State.OPEN, defaults=terms)[0]


@transaction.atomic
def close_unplayable(match_id: int, timed_out: bool) -> None:
    """End a match whose bot cannot finish the pending hand, and take that hand back."""
    match = Match.objects.select_for_update().get(pk=match_id)
    if not match.is_closed:
        match.dealt.filter(chips=None).delete()
        match.state, match.timed_out = Match.State.CLOSED, timed_out
        turns.save_turn(turns.take_turn(match, []), bot_can_go_on=False)


def set_state(match_ids: Iterable[int], state: Match.State) -> None:
    """Pause, resume or close unranked matches. Closing takes back an unfinished hand."""
    match_ids = list(match_ids)
    matches = Match.objects.filter(pk__in=match_ids).exclude(kind=Match.Kind.RANKED)
    with transaction.atomic():
        matches.exclude(state=Match.State.CLOSED).update(state=state)
        if state == Match.State.CLOSED:
            Hand.objects.filter(match__in=matches, chips=None).delete()
        refresh_tables(match_ids)


@transaction.atomic
def set_deadline(match_ids: Iterable[int], deadline: datetime) -> None:
    """Unfinished matches are open until then, even those that an earlier deadline had closed."""
    match_ids = list(match_ids)
    unfinished = Match.objects.filter(pk__in=match_ids, hands__lt=F("hand_limit"))
    if deadline > timezone.now():
        closed = unfinished.filter(state=Match.State.CLOSED)
        # A process may remember the hand that closing took back. A new prompt makes it forget.
        closed.update(state=Match.State.OPEN, prompt=F("prompt") + 1)
    # Nor may a process go on from memory until a later deadline.
    unfinished.filter(deadline__gt=deadline).update(prompt=F("prompt") + 1)
    unfinished.update(deadline=deadline)
    close_overdue(pk__in=match_ids)
    refresh_tables(match_ids)


def close_overdue(**only: Any) -> None:
    """A table refuses late moves by itself. This closes the matches that nobody has open."""
    overdue = Match.objects.filter(state=Match.State.OPEN, deadline__lte=timezone.now(), **only)
    if overdue.exists():
        with transaction.atomic():
            locked = overdue.select_for_update().order_by("pk")
            set_state(locked.values_list("pk", flat=True), Match.State.CLOSED)


def move_matches(match_ids: Iterable[int], player: Player) -> None:
    """Give unranked matches to another player. Their open tables then hang up."""
    match_ids = list(match_ids)
    Match.objects.filter(pk__in=match_ids).exclude(kind=Match.Kind.RANKED).update(player=player)
    refresh_tables(match_ids)


def refresh_tables(match_ids: Iterable[int]) -> None:
    topics.announce(map(match_topic, match_ids))


@receiver(guest_logged_in)
def bring_guest_matches(guest: Player, account: Player, **signal: Any) -> None:
    """Ranked ones come as practice, or a player could try as a guest and keep only the best."""
    guest.matches.filter(kind=Match.Kind.RANKED).update(
        kind=Match.Kind.PRACTICE,
        label="Played as a guest",
        hints=False,
        is_sealed=False,
        prompt=F("prompt") + 1,  # No process may go on with it from memory, as a ranked match.
    )
    guest.matches.update(player=account)


def hands_between(spans: Sequence[tuple[int, int, int]]) -> Iterator[turns.DealtHand]:
    """For each (match id, a, b), the hands after the a-th up to the b-th, in the order dealt."""
    if spans:
        query = _HANDS_BETWEEN.format(", ".join(["(%s, %s, %s)"] * len(spans)))
        with connection.cursor() as cursor:
            cursor.execute(query, [value for span in spans for value in span])
            for match_id, number, details, *result in cursor:
                yield turns.DealtHand(match_id, number, json.loads(details), *result)


def delete_matches(match_ids: Iterable[int]) -> None:
    match_ids = list(match_ids)
    with transaction.atomic():
        Match.objects.filter(pk__in=match_ids).delete()
        refresh_tables(match_ids)
