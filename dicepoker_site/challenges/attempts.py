"""Taking up a challenge."""

from typing import Any, cast

from django.db import transaction

from dicepoker_site.challenges.games import ChallengeGame
from dicepoker_site.challenges.models import Attempt, Challenge
from dicepoker_site.play import storage
from dicepoker_site.play.models import Match
from dicepoker_site.players.models import Player


def match_of(challenge: Challenge, player_id: int | None) -> Match | None:
    """The match in which this player has met these deals, as their owner or as a friend."""
    if challenge.match.player_id == player_id:
        return challenge.match
    return Match.objects.filter(attempt__challenge=challenge, player=player_id).first()


@transaction.atomic
def take_up(challenge: Challenge, player: Player) -> Match:
    """Everybody gets one try, since a second would know the deals."""
    # Locked, so that a form which is sent twice starts one match.
    Challenge.objects.select_for_update().get(pk=challenge.pk)
    if known := match_of(challenge, player.pk):
        return known
    original = challenge.match
    game = cast(ChallengeGame[Any], original.site_game)
    hands = original.finished_hands().values_list("details", flat=True)[: challenge.hands]
    match = storage.start_set_match(
        player,
        original.bot,
        original.game,
        [game.deal_of(details) for details in hands],
        kind=Match.Kind.CHALLENGE,
        # The same seed gives the same secret style. The bot's memory starts empty.
        seed=original.seed,
        strategy=original.strategy,
        options=original.options,
        starting_seat=original.starting_seat,
    )
    Attempt.objects.create(match=match, challenge=challenge)
    return match
