"""Cards are the numbers 0 to 51: four times the rank (0 is a two, 12 an ace), plus the suit."""

import secrets
from collections.abc import Iterable
from typing import TypeAlias

import numpy as np

Card: TypeAlias = int
Cards: TypeAlias = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
RANK_NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
DECK: Cards = tuple(range(52))

_CODES = tuple(rank + suit for rank in RANKS for suit in SUITS)
_BY_CODE = {code.lower(): card for card, code in enumerate(_CODES)}


def rank_of(card: Card) -> int:
    return card // 4


def suit_of(card: Card) -> int:
    return card % 4


def card_name(card: Card) -> str:
    """For example "queen of clubs"."""
    return f"{RANK_NAMES[rank_of(card)]} of {SUIT_NAMES[suit_of(card)]}"


def write_cards(cards: Iterable[Card | None]) -> str:
    """For example "AdQc". A card that was not seen is "??"."""
    return "".join("??" if card is None else _CODES[card] for card in cards)


def parse_cards(text: str) -> Cards:
    """Read "AdQc", or "ad, 10c" as a person might type it."""
    letters = "".join(text.replace(",", " ").split()).replace("10", "T")
    cards: list[Card] = []
    for start in range(0, len(letters), 2):
        code = letters[start : start + 2]
        card = _BY_CODE.get(code.lower())
        if card is None:
            raise ValueError(f"{code!r} is not a card: write a rank ({RANKS}) and suit ({SUITS}).")
        if card in cards:
            raise ValueError(f"The {card_name(card)} appears twice.")
        cards.append(card)
    return tuple(cards)


def shuffled_deck(rng: np.random.Generator | None = None) -> Cards:
    """Shuffled by `rng`, or else by the operating system's randomness."""
    if rng is None:
        return tuple(secrets.SystemRandom().sample(DECK, len(DECK)))
    return tuple(rng.permutation(len(DECK)).tolist())


def stacked_deck(top: str) -> Cards:
    """A deck that starts with these cards, for examples and tests. `Dealer` says who gets them."""
    cards = parse_cards(top)
    return cards + tuple(card for card in DECK if card not in cards)
