from bots.cards import BOTS
from bots.cards.contest import CardContest
from bots.cards.ring import Ring
from bots.registry import GameSpec
from game.cards import FORMATS

SPECS = [
    GameSpec(
        name,
        format.title,
        [bot for bot in BOTS if name in bot.formats],
        CardContest,
        # A card hand takes thousands of times longer than dice. This keeps a pairing to seconds.
        default_hands=1000,
        unit="big blinds per 100 hands",
        decimals=1,
        max_seats=format.max_seats,
        ring=Ring,
        takes_submissions=True,
        starter="bots.submissions.cards",
        # One that does anything, one that raises to the cap, and one that plays well.
        check_against=("random", "aggressive", "tight-aggressive"),
    )
    for name, format in FORMATS.items()
]
