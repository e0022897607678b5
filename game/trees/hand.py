"""One hand as the dealer knows it, and as a seat may see it."""

from dataclasses import dataclass

from game.trees.rules import Betting, TreeGame, betting_after, strength


@dataclass(frozen=True)
class View:
    """All that one seat knows of a hand. A card that it has not seen is an empty string."""

    game: TreeGame
    seat: int
    card: str
    board: str
    history: str
    opponent_card: str = ""  # shown only at a showdown

    @property
    def betting(self) -> Betting:
        return betting_after(self.game, self.history)

    @property
    def situation(self) -> str:
        """As in "K:", "Q:cr" or "JQ:crc/r"."""
        return f"{self.card}{self.board}:{self.history}"

    @property
    def payoff(self) -> int:
        """What this seat won in a finished hand."""
        paid, folded = self.betting.paid, self.betting.folded
        if folded is not None:
            return -paid[folded] if folded == self.seat else paid[folded]
        own, other = strength(self.card, self.board), strength(self.opponent_card, self.board)
        return paid[self.seat] * ((own > other) - (own < other))


@dataclass(frozen=True)
class Hand:
    game: TreeGame
    cards: str  # one of `game.deals`
    history: str = ""

    @property
    def betting(self) -> Betting:
        return betting_after(self.game, self.history)

    def after(self, action: str) -> "Hand":
        return Hand(self.game, self.cards, self.betting.after(action).history)

    def seen_by(self, seat: int) -> View:
        betting = self.betting
        is_showdown = betting.is_over and betting.folded is None
        board = self.cards[-1] if betting.round else ""
        shown = self.cards[1 - seat] if is_showdown else ""
        return View(self.game, seat, self.cards[seat], board, self.history, shown)
