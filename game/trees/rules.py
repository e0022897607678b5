"""The rules of Kuhn and Leduc poker, and of any other game small enough to list every hand.

Both seats ante, and each gets one card. A game with two rounds turns up a board card between them.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import permutations

ANTE = 1
RANKS = "JQK"
RANK_NAMES = {"J": "jack", "Q": "queen", "K": "king"}
SEATS = FIRST, SECOND = 0, 1

# A check is a call of nothing, and a bet is the first raise of a round.
ACTIONS = "fcr"
FOLD, CALL, RAISE = "f", "c", "r"
NEXT_ROUND = "/"


@dataclass(frozen=True)
class TreeGame:
    name: str
    title: str
    copies: int  # of each rank in the deck
    bets: tuple[int, ...]  # the size of a bet or raise, in each round
    most_bets: int  # in one round, raises included

    @property
    def deals(self) -> list[str]:
        """Equally likely, so some repeat: the first seat's card, the second's, and any board."""
        dealt = len(SEATS) + len(self.bets) - 1
        return ["".join(cards) for cards in permutations(RANKS * self.copies, dealt)]


KUHN = TreeGame("kuhn", "Kuhn poker", copies=1, bets=(1,), most_bets=1)
LEDUC = TreeGame("leduc", "Leduc poker", copies=2, bets=(2, 4), most_bets=2)
GAMES = {game.name: game for game in (KUHN, LEDUC)}


@dataclass(frozen=True)
class Betting:
    """What both players have done so far. `history` spells it, as in "crc/r"."""

    game: TreeGame
    history: str = ""
    paid: tuple[int, int] = (ANTE, ANTE)  # by seat
    is_over: bool = False

    @property
    def round(self) -> int:
        """Counted from 0."""
        return self.history.count(NEXT_ROUND)

    @property
    def this_round(self) -> str:
        return self.history.rpartition(NEXT_ROUND)[2]

    @property
    def seat(self) -> int:
        """Whose turn it is. The first seat opens every round."""
        return len(self.this_round) % 2

    @property
    def folded(self) -> int | None:
        """The seat that folded, if one did."""
        return 1 - self.seat if self.history.endswith(FOLD) else None

    @property
    def pot(self) -> int:
        return sum(self.paid)

    @property
    def to_call(self) -> int:
        return max(self.paid) - self.paid[self.seat]

    @property
    def legal(self) -> dict[str, str]:
        """Each action that may be taken, with the word for it here. The boldest comes last."""
        if self.is_over:
            return {}
        if not self.to_call:
            return {CALL: "check", RAISE: "bet"}
        if self.this_round.count(RAISE) < self.game.most_bets:
            return {FOLD: "fold", CALL: "call", RAISE: "raise"}
        return {FOLD: "fold", CALL: "call"}

    def price(self, action: str) -> int:
        """The chips that an action puts into the pot."""
        bet = self.game.bets[self.round]
        return {FOLD: 0, CALL: self.to_call, RAISE: self.to_call + bet}[action]

    def after(self, action: str) -> "Betting":
        if action not in self.legal:
            choices = " or ".join(map(repr, self.legal)) or "nothing, as the hand is over"
            raise ValueError(f"After {self.history!r} comes {choices}, not {action!r}.")
        paid = list(self.paid)
        paid[self.seat] += self.price(action)
        ends_round = action == CALL and self.this_round != ""
        is_over = action == FOLD or (ends_round and self.round == len(self.game.bets) - 1)
        history = self.history + action + (NEXT_ROUND if ends_round and not is_over else "")
        return Betting(self.game, history, (paid[FIRST], paid[SECOND]), is_over)

    def moves(self) -> Iterator[tuple["Betting", str]]:
        """Each action so far, with the betting just before it."""
        for index, action in enumerate(self.history):
            if action != NEXT_ROUND:
                yield betting_after(self.game, self.history[:index]), action


@cache
def betting_after(game: TreeGame, history: str) -> Betting:
    betting = Betting(game)
    for action in history.replace(NEXT_ROUND, ""):
        betting = betting.after(action)
    return betting


def strength(card: str, board: str) -> tuple[bool, int]:
    """The greater wins a showdown: a pair with the board, or else the higher card."""
    return card == board, RANKS.index(card)
