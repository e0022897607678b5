import numpy as np
import pytest

from game.cards import parse_cards, shuffled_deck, write_cards
from game.cards.deck import DECK, card_name


def test_every_card_reads_back_as_written():
    assert parse_cards(write_cards(DECK)) == DECK


def test_cards_can_be_typed_loosely():
    assert [card_name(c) for c in parse_cards(" ad, 10C ")] == ["ace of diamonds", "ten of clubs"]


def test_half_a_card_is_refused():
    with pytest.raises(ValueError, match="'K' is not a card"):
        parse_cards("AdK")


def test_only_a_seeded_shuffle_repeats():
    assert shuffled_deck(np.random.default_rng(1)) == shuffled_deck(np.random.default_rng(1))
    assert shuffled_deck() != shuffled_deck()
    assert tuple(sorted(shuffled_deck())) == DECK
