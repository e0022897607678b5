"""The bank: a modeler risks only what it has won, and a stake to begin with."""

from typing import NamedTuple


class Terms(NamedTuple):
    """In chips, but for the hands."""

    stake: float  # enough to start exploiting at once, and little to lose to a perfect opponent
    cap: float  # winnings beyond it are put away, so that a patient trap cannot take them back
    hands_to_lose_it: int  # a perfect opponent needs at least so many to win most of the bank
    rake: float  # booked as lost in every hand, so that luck cannot keep refilling the bank


class Bank:
    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.chips = terms.stake

    @property
    def risk_limit(self) -> float:
        """How exploitable the next strategy may be, in chips per hand."""
        return max(self.chips, 0) / self.terms.hands_to_lose_it

    def add(self, chips: float, hands: float) -> None:
        self.chips = min(self.chips + chips - self.terms.rake * hands, self.terms.cap)
