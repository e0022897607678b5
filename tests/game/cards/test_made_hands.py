import pytest

from game.cards import FORMATS, Ranking, best_hand, parse_cards, write_cards
from tests.game.cards.hands import rigged


@pytest.mark.parametrize(
    ("game", "hole", "board", "name", "five"),
    [
        ("limit-holdem", "Ah9d", "2c4s7hJdKc", "Ace high", "AhKcJd9d7h"),
        ("limit-holdem", "6h6d", "", "Pair of sixes", "6h6d"),
        ("limit-holdem", "5h5d", "AcAs2c2dKh", "Two pair, aces and fives", "AcAs5h5dKh"),
        ("limit-holdem", "9h9d", "9cAs2c", "Three nines", "9c9h9dAs2c"),
        ("limit-holdem", "Ah2d", "3c4s5hKdKc", "Straight, five high", "5h4s3c2dAh"),
        ("limit-holdem", "Qh2h", "3h8h5hKdKc", "Flush, queen high", "Qh8h5h3h2h"),
        ("limit-holdem", "3s3d", "3hKdKc", "Full house, threes over kings", "3h3s3dKdKc"),
        ("limit-holdem", "JsJd", "JhJc2dAc", "Four jacks", "JhJcJsJdAc"),
        ("limit-holdem", "9s8s", "7s6s5sAs", "Straight flush, nine high", "9s8s7s6s5s"),
        ("limit-holdem", "AsKs", "QsJsTs", "Royal flush", "AsKsQsJsTs"),
        ("omaha", "Ah3c4d9s", "6hThJhQh2s", "Ace high", "AhQhJhTh9s"),
        ("razz", "Ac2c3c4c8cKdKs", "", "8-4-3-2-A low", "8c4c3c2cAc"),
        ("razz", "AcAd3c3d8cKdKs", "", "Pair of aces", "AcAdKd8c3c"),
    ],
)
def test_a_hand_has_its_name_and_its_five_cards(game, hole, board, name, five):
    made = best_hand(FORMATS[game], parse_cards(hole), parse_cards(board))
    assert (made.name, write_cards(made.cards)) == (name, five)


def test_a_nine_is_no_eight_or_better_low():
    hole = parse_cards("Ac2c3c4c9cKdKs")
    assert best_hand(FORMATS["stud-hilo"], hole, ranking=Ranking.EIGHT_LOW) is None


def test_a_view_names_an_opponents_hand_only_once_it_is_shown():
    cards = "AcAd KcKd 2h7s9dJc3s"
    assert rigged("limit-holdem", cards, "call," * 7).view(0).made_hand(1) is None
    assert rigged("limit-holdem", cards, "call," * 8).view(0).made_hand(1).name == "Pair of kings"
