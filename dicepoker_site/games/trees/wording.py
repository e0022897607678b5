"""A hand in words, for the person who plays it. The bot is "it"."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.text import get_text_list

from game.trees.hand import View
from game.trees.rules import FOLD, RANK_NAMES, TreeGame

# The weak, the middle and the strong holding, by round.
HOLDINGS = ("Jack", "Queen", "King"), ("Low", "High", "Pair")


class Move(NamedTuple):
    is_own: bool
    round: int
    verb: str
    chips: int  # that it put into the pot

    def __str__(self) -> str:
        return f"you {self.deed}" if self.is_own else f"it {self.deed}"

    @property
    def deed(self) -> str:
        """Who did it goes without saying: "bets 2"."""
        verb = self.verb if self.is_own else f"{self.verb}s"
        return f"{verb}\xa0{self.chips}" if self.verb == "bet" else verb


def round_names(game: TreeGame) -> tuple[str, ...]:
    return ("Before the board", "After the board") if len(game.bets) > 1 else (game.title,)


def moves(view: View) -> Iterator[Move]:
    for betting, action in view.betting.moves():
        is_own = betting.seat == view.seat
        yield Move(is_own, betting.round, betting.legal[action], betting.price(action))


def story(view: View) -> str:
    """The hand so far: "You check, it bets 2, you call. The board is a king. It checks." """
    sentences = []
    for number in range(view.betting.round + 1):
        if number:
            sentences.append(f"The board is a {RANK_NAMES[view.board]}.")
        if made := [str(move) for move in moves(view) if move.round == number]:
            sentences.append(f"{', '.join(made).capitalize()}.")
    return " ".join(sentences) or "You act first."


def question(view: View) -> str:
    return f"{get_text_list(list(view.betting.legal.values()), 'or').capitalize()}?"


def holding_name(card: str, board: str) -> str:
    return f"pair of {RANK_NAMES[card]}s" if card == board else RANK_NAMES[card]


def ending(view: View) -> str:
    """How a finished hand was settled."""
    if view.history.endswith(FOLD):
        return "You fold" if view.betting.folded == view.seat else "It folds"
    own, other = (holding_name(card, view.board) for card in (view.card, view.opponent_card))
    if view.payoff > 0:
        return f"Your {own} beats its {other}"
    return f"Its {other} beats your {own}" if view.payoff else f"You both have a {own}"


def outcome(view: View) -> str:
    if not view.payoff:
        return "You split the pot"
    return f"You {'win' if view.payoff > 0 else 'lose'} {abs(view.payoff)}"
