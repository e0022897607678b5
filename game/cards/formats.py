"""The card games. Each is a declaration: no other module asks for a game by name."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cached_property

SMALL_BLIND = 10
BIG_BLIND = 20
ANTE = 2
BRING_IN = 5
SMALL_BET = BIG_BLIND
BIG_BET = 2 * BIG_BLIND
STACK = 100 * BIG_BLIND
# In fixed limit, a round allows a bet and this many raises. The big blind counts as the bet.
MAX_RAISES = 3
MIN_SEATS = 2

DOWN, UP = False, True


class Betting(StrEnum):
    FIXED_LIMIT = "fixed limit"
    POT_LIMIT = "pot limit"
    NO_LIMIT = "no limit"


class Edition(IntEnum):
    """Of the house rules. A stored hand replays by the edition that it was dealt under."""

    FIRST = 1  # short all-ins as pokerkit has them, and all odd chips to one winner
    WSOP = 2  # both as at the World Series of Poker


class Ranking(StrEnum):
    """A way to compare hands. Both lows count the ace as one and ignore straights and flushes."""

    HIGH = "high"
    EIGHT_LOW = "eight-or-better low"
    RAZZ_LOW = "low"


@dataclass(frozen=True)
class Street:
    """What is dealt before one round of betting."""

    name: str
    hole: tuple[bool, ...] = ()  # DOWN or UP, for each card that a player gets
    board: int = 0
    draw: bool = False
    limit_bet: int = SMALL_BET


@dataclass(frozen=True)
class Format:
    name: str
    title: str
    rules: str
    streets: tuple[Street, ...]
    max_seats: int
    betting: Betting = Betting.FIXED_LIMIT
    rankings: tuple[Ranking, ...] = (Ranking.HIGH,)  # two of them split the pot
    omaha: bool = False  # a hand is exactly two hole cards and three from the board
    stud: bool = False  # antes and a bring-in in place of blinds; up cards decide who opens
    phh_code: str | None = None

    @property
    def seats(self) -> range:
        return range(MIN_SEATS, self.max_seats + 1)

    @cached_property
    def hole_size(self) -> int:
        """How many cards a player holds by the showdown, up cards included."""
        return sum(len(street.hole) for street in self.streets)

    @cached_property
    def board_size(self) -> int:
        return sum(street.board for street in self.streets)

    def cap(self, street: int) -> int | None:
        """How many bets and raises a round allows, besides the big blind. None is any number."""
        if self.betting is not Betting.FIXED_LIMIT:
            return None
        opened_by_blind = street == 0 and not self.stud
        return MAX_RAISES + (0 if opened_by_blind else 1)

    def check_seats(self, seats: int) -> None:
        if seats not in self.seats:
            raise ValueError(
                f"{self.title} seats {MIN_SEATS} to {self.max_seats} players, not {seats}."
            )


_BOARD = (
    Street("Flop", board=3),
    Street("Turn", board=1, limit_bet=BIG_BET),
    Street("River", board=1, limit_bet=BIG_BET),
)
_HOLDEM = (Street("Pre-flop", (DOWN,) * 2), *_BOARD)
_OMAHA = (Street("Pre-flop", (DOWN,) * 4), *_BOARD)
_SEVEN_CARD_STUD = (
    Street("Third street", (DOWN, DOWN, UP)),
    Street("Fourth street", (UP,)),
    Street("Fifth street", (UP,), limit_bet=BIG_BET),
    Street("Sixth street", (UP,), limit_bet=BIG_BET),
    Street("Seventh street", (DOWN,), limit_bet=BIG_BET),
)
_FIVE_CARD_STUD = (
    Street("Second street", (DOWN, UP)),
    Street("Third street", (UP,)),
    Street("Fourth street", (UP,), limit_bet=BIG_BET),
    Street("Fifth street", (UP,), limit_bet=BIG_BET),
)
_DRAW = (
    Street("Before the draw", (DOWN,) * 5),
    Street("After the draw", draw=True, limit_bet=BIG_BET),
)
_HIGH_LOW = (Ranking.HIGH, Ranking.EIGHT_LOW)

_FORMATS = (
    Format(
        "limit-holdem",
        "Limit hold'em",
        "Two cards of your own and five shared. The best five win, and bets have a fixed size.",
        _HOLDEM,
        max_seats=10,
        phh_code="FT",
    ),
    Format(
        "no-limit-holdem",
        "No-limit hold'em",
        "Two cards of your own and five shared. Bet any amount, up to all your chips.",
        _HOLDEM,
        max_seats=10,
        betting=Betting.NO_LIMIT,
        phh_code="NT",
    ),
    Format(
        "omaha",
        "Pot-limit Omaha",
        "Use exactly two of your four cards and three of the five shared. Bet up to the pot.",
        _OMAHA,
        max_seats=9,
        betting=Betting.POT_LIMIT,
        omaha=True,
        phh_code="PO",
    ),
    Format(
        "omaha-hilo",
        "Omaha hi-lo",
        "Omaha with fixed bets. The best low, five ranks of eight or under, takes half the pot.",
        _OMAHA,
        max_seats=9,
        rankings=_HIGH_LOW,
        omaha=True,
        phh_code="FO/8",
    ),
    Format(
        "stud",
        "Seven-card stud",
        "Seven cards each, four of them face up, and none shared. The best five win.",
        _SEVEN_CARD_STUD,
        max_seats=7,
        stud=True,
        phh_code="F7S",
    ),
    Format(
        "stud-hilo",
        "Stud hi-lo",
        "Seven-card stud. The best low, five ranks of eight or under, takes half the pot.",
        _SEVEN_CARD_STUD,
        max_seats=7,
        rankings=_HIGH_LOW,
        stud=True,
        phh_code="F7S/8",
    ),
    Format(
        "razz",
        "Razz",
        "Seven-card stud where the lowest five win. Aces are low, and 5-4-3-2-A is best.",
        _SEVEN_CARD_STUD,
        max_seats=7,
        rankings=(Ranking.RAZZ_LOW,),
        stud=True,
        phh_code="FR",
    ),
    Format(
        "five-card-stud",
        "Five-card stud",
        "One card face down and four face up, with a round of betting after each up card.",
        _FIVE_CARD_STUD,
        max_seats=8,
        stud=True,
    ),
    Format(
        "five-card-draw",
        "Five-card draw",
        "Five hidden cards. Bet, swap as many as you like, and bet again.",
        _DRAW,
        max_seats=6,
    ),
)
FORMATS = {format.name: format for format in _FORMATS}
