"""How ranked matches begin and come to count, so that quitting never pays.

A ranked bot lasts `RANKED_HANDS` hands. If a match ends sooner, the next one meets the same bot
for the hands that are left. Scores would give away a bot that has a secret, so until then they are
*sealed*: hidden and uncounted, with the player's rank on hold.
"""

from typing import Any

from dicepoker_site.play.games import GAMES
from dicepoker_site.play.models import RANKED_HANDS, BotRecord, Match, Record, new_seed
from dicepoker_site.players.models import Player


def terms_of_same_bot(previous: Match) -> dict[str, Any]:
    """The fields of the match that follows one with hands left."""
    return {
        "seed": previous.seed,
        "hand_limit": previous.hands_left,
        # Not reduced to a seat: card bots draw their chance by this count.
        "starting_seat": previous.starting_seat + previous.hands,
    }


def terms_of_new_bot(player: Player, game: str, bot: str) -> dict[str, Any]:
    """With a fair seed. Seats go on alternating, so that nobody collects the better one."""
    seed = new_seed()
    while not GAMES[game].is_fair(bot, seed):
        seed = new_seed()
    record = Record.objects.filter(player=player, game=game, bot=bot).first()
    seat = record.hands % 2 if record else 0
    return {"seed": seed, "hand_limit": RANKED_HANDS, "starting_seat": seat}


def settle(match: Match, bot_can_go_on: bool) -> None:
    """Count a ranked match that has just ended, or seal it."""
    match.hands_left = max((match.hand_limit or 0) - match.hands, 0) if bot_can_go_on else 0
    match.is_sealed = match.hands_left > 0 and match.bot_has_secret
    match.save(update_fields=["hands_left", "is_sealed"])
    if match.is_sealed:
        # Or a bad start could be kept off the board, by never coming back.
        Record.objects.filter(player=match.player_id, game=match.game, bot=match.bot).update(
            rating=None
        )
    else:
        sealed = Match.objects.with_same_bot(match).filter(is_sealed=True)
        for uncounted in [*sealed, match]:
            _count(uncounted)
        sealed.update(is_sealed=False)


def _count(match: Match) -> None:
    """Add an ended match to its player's record and to everybody's."""
    against: dict[str, Any] = {"game": match.game, "bot": match.bot}
    everybody, _ = BotRecord.objects.select_for_update().get_or_create(**against)
    everybody.add(match)
    everybody.save()
    record, _ = Record.objects.get_or_create(player_id=match.player_id, **against)
    record.add(match)
    if record.hands >= RANKED_HANDS:
        merit = record.accuracy if match.site_game.has_accuracy else record.skill.mean
        # Rounded, so that equally good play ties instead of differing by float error.
        record.rating = round(merit, 9)
    record.save()
