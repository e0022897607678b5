"""Card poker: formats, hand evaluation, and a hand as one seat sees it.

Playing a hand needs pokerkit, which is slow to import, so `game.cards.hand` and
`game.cards.match` are left for those who need them.
"""

from game.cards.actions import (
    CALL,
    FOLD,
    FORFEIT,
    Action,
    IllegalActionError,
    Legal,
    Move,
    discard,
    parse_action,
    raise_to,
)
from game.cards.deck import Card, Cards, parse_cards, shuffled_deck, write_cards
from game.cards.equity import exact_equity
from game.cards.evaluator import category, evaluate, hand_strengths, pot_shares
from game.cards.events import Event, Kind
from game.cards.formats import BIG_BLIND, FORMATS, Betting, Format, Ranking
from game.cards.lookup import NO_LOW, Category
from game.cards.made_hands import MadeHand, best_hand
from game.cards.table import replay
from game.cards.view import Result, SeatView, View

__all__ = [
    "BIG_BLIND",
    "CALL",
    "FOLD",
    "FORFEIT",
    "FORMATS",
    "NO_LOW",
    "Action",
    "Betting",
    "Card",
    "Cards",
    "Category",
    "Event",
    "Format",
    "IllegalActionError",
    "Kind",
    "Legal",
    "MadeHand",
    "Move",
    "Ranking",
    "Result",
    "SeatView",
    "View",
    "best_hand",
    "category",
    "discard",
    "evaluate",
    "exact_equity",
    "hand_strengths",
    "parse_action",
    "parse_cards",
    "pot_shares",
    "raise_to",
    "replay",
    "shuffled_deck",
    "write_cards",
]
