"""The input layer: one entry a card in each place where cards lie, and the betting as numbers."""

from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from bots.cards.hand_wired.inputs.situation import Situation
from bots.cards.hand_wired.network import Floats
from bots.cards.hand_wired.wiring import Sum, Wiring, total, weighted
from game.cards import Format
from game.cards.deck import DECK, card_name


class OpponentInputs:
    """Opponents fill these places in order. An empty place is all zeros."""

    def __init__(self, net: Wiring, format: Format, name: str) -> None:
        self.name = name
        self.present = net.input(f"{name} is in the hand")
        self.bets_now = net.input(f"{name}: bets in this round")
        self.bets_before = net.input(f"{name}: bets in earlier rounds")
        self.yet_to_act = net.input(f"{name} is yet to act")
        self.bet_frequency = net.input(f"{name}: bet frequency")
        self.fold_frequency = net.input(f"{name}: fold frequency")
        self.up = _cards(net, f"{name} shows") if format.stud else []


class Inputs:
    """`encode` fills them in the order in which they are declared here."""

    def __init__(self, net: Wiring, format: Format) -> None:
        self.format = format
        self.price = net.input("price of a call")
        self.raise_price = net.input("price of a small raise")
        self.stake = net.input("call as a share of the stack")
        self.depth = net.input("stack as a share of stack and pot")
        self.seats = net.input("seats at the table")
        self.chance = net.input("random input")
        self.drawing = net.input("it is time to discard")
        self.streets = [net.input(f"round: {street.name.lower()}") for street in format.streets]
        self.own = _cards(net, "holds")
        self.board = _cards(net, "board has") if format.board_size else []
        self.opponents = [
            OpponentInputs(net, format, f"opponent {number}")
            for number in range(1, format.max_seats)
        ]

    def against_exactly(self) -> dict[int, Sum]:
        """For each number of opponents, the condition that there are so many."""
        present = [*(opponent.present for opponent in self.opponents), total(())]
        return {n: this - following for n, (this, following) in enumerate(pairwise(present), 1)}

    def cards_to_come(self) -> dict[int, Sum]:
        """For each number of cards that a hand can still be due, the condition that it is."""
        dealt = [len(street.hole) + street.board for street in self.format.streets]
        due = [sum(dealt[street + 1 :]) for street in range(len(dealt))]
        return {
            cards: total(now for now, left in zip(self.streets, due, strict=True) if left == cards)
            for cards in due
        }

    def number_to_come(self) -> Sum:
        due = self.cards_to_come()
        return weighted(due.values(), due)


def encode(situation: Situation, size: int) -> Floats:
    format, pot, stack = situation.format, situation.pot, situation.stack
    to_call, to_raise = situation.to_call, situation.to_raise
    parts: list[ArrayLike] = [
        [1],  # the bias
        [to_call / (pot + to_call), to_raise / (pot + to_raise), to_call / max(stack, 1)],
        [stack / (stack + pot), situation.seats, situation.chance, situation.draw],
        np.bincount([situation.street], minlength=len(format.streets)),
        np.bincount(situation.cards, minlength=len(DECK)),
        np.bincount(situation.board, minlength=len(DECK)) if format.board_size else [],
    ]
    for other in situation.opponents:
        parts.append([1, other.bets_now, other.bets_before, other.yet_to_act, *other.habits])
        if format.stud:
            parts.append(np.bincount(other.up, minlength=len(DECK)))
    filled = np.concatenate(parts)
    return np.concatenate([filled, np.zeros(size - len(filled))])


def _cards(net: Wiring, place: str) -> list[Sum]:
    return [net.input(f"{place} the {card_name(card)}") for card in DECK]
