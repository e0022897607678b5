"""The one place where the `tournament` command tells the games apart.

The card modules are imported only when chosen, so that dice never waits for pokerkit.
"""

from bots.submissions.contest import DEFAULT_HANDS, DiceContest
from bots.submissions.intake import Field
from bots.submissions.limits import Limits
from dicepoker_site.cli.terminal import Refusal
from game.cards import FORMATS
from game.titles import TITLES
from game.tournament import Contest, Run

# A card hand takes thousands of times longer than a dice hand. This keeps a pairing to seconds.
DEFAULT_CARD_HANDS = 1000


def check_table(game: str, seats: int | None, ring: bool, field: Field) -> None:
    if game not in FORMATS:
        if ring or seats not in (None, 2):
            raise Refusal("Dice poker is heads-up: --seats and --ring need a card --game.")
        return
    most, entries = FORMATS[game].max_seats, len(field.entries)
    if ring and seats not in (None, entries):
        raise Refusal(f"--ring gives each of the {entries} entries one seat: leave out --seats.")
    if ring and entries > most:
        hardest = sorted(field.built_in, key=lambda entry: -entry.bot_class.difficulty)[:most]
        names = " ".join(entry.bot for entry in hardest)
        raise Refusal(
            f"{TITLES[game]} seats {most}, not {entries}. Name 2 to {most} bots, such as:\n"
            f"  dicepoker tournament {names} --game {game} --ring"
        )
    try:
        FORMATS[game].check_seats(2 if seats is None else seats)
    except ValueError as error:
        raise Refusal(str(error)) from error


def choose_contest(
    game: str, hands: int | None, max_batch: int, limits: Limits, seats: int | None, seed: int
) -> Contest:
    if game not in FORMATS:
        return DiceContest(hands or DEFAULT_HANDS, max_batch, limits, seed)
    from bots.cards.contest import CardContest

    return CardContest(game, hands or DEFAULT_CARD_HANDS, seats or 2)


def seat_ring(field: Field, game: str, hands: int | None, seed: int) -> Run:
    from bots.cards.ring import Ring

    return Ring(field.built_in, game, hands or DEFAULT_CARD_HANDS, seed)
