import numpy as np
import pytest

import bots
from bots.cards.hand_wired.bot import action_for
from bots.cards.hand_wired.inputs.situation import Opponent
from dicepoker_site.games.cards.hand_wired.explanation import Explanation
from game.cards import FORMATS, Move, shuffled_deck
from game.cards.hand import Hand
from tests.bots.cards.hand_wired import helpers


def betting_decisions(game, hands):
    """The reader's thoughts and actions, at a table with two random players."""
    rng = np.random.default_rng(0)
    players = [
        bots.create(name, game, seed=1) for name in ("hand-wired-reader", "random", "random")
    ]
    for number in range(hands):
        hand = Hand(FORMATS[game], len(players), number % len(players), shuffled_deck(rng))
        while hand.actor is not None:
            view = hand.view(hand.actor)
            if hand.actor or view.legal.draw:
                action = players[hand.actor].act(view)
            else:
                thought = players[0].think(view)
                action = action_for(thought, view)
                yield thought, action
            hand.act(action)
        players[0].observe(hand.view(0))


@pytest.mark.parametrize("game", FORMATS)
def test_the_words_agree_with_the_figures_beside_them(game):
    moves = set()
    for thought, action in betting_decisions(game, hands=15):
        explanation = Explanation(thought)
        gauge, conclusion = explanation.gauge, explanation.steps[-1]
        moves.add(action.move)
        assert 0 <= gauge.has <= 100
        assert ("folds" in explanation.verdict) == (action.move is Move.FOLD)
        if "clears the bar" in conclusion:
            assert gauge.has >= gauge.to_raise
        if "worth a call" in conclusion:
            assert gauge.to_call <= gauge.has <= gauge.to_raise
        if "falls short" in conclusion:
            assert gauge.has <= (gauge.to_call if action.move is Move.FOLD else gauge.to_raise)
    assert len(moves) > 1


def words(*args, **facts):
    return " ".join(Explanation(helpers.thought(*args, **facts)).steps)


@pytest.mark.parametrize(
    ("game", "cards", "board", "street"),
    [("five-card-draw", "6h7c2d3dKs", "", 0), ("no-limit-holdem", "9c8c", "Kh7c2d", 1)],
)
def test_no_bar_is_beyond_the_gauge(game, cards, board, street):
    facts = {"opponents": [Opponent(bets_now=4)], "to_call": 1900, "pot": 1900, "street": street}
    gauge = Explanation(helpers.thought(game, cards, board, **facts)).gauge
    assert gauge.to_call <= gauge.to_raise < 100


@pytest.mark.parametrize(
    ("cards", "board", "street", "allowed_for"),
    [
        ("AsKsQdJh", "QsJsTs9d9h", 3, None),
        ("AsKsQdJh", "Qs7s4d2d9h", 3, "a split pot"),
        ("As3sQdJh", "Qs7s4d2d9h", 3, "its low and a split pot"),
        ("AsKsQdJh", "QsTs9d", 1, "the chance to improve"),
    ],
)
def test_it_names_only_what_it_allowed_for(cards, board, street, allowed_for):
    said = words("omaha-hilo", cards, board, street=street)
    assert f"Allowing for {allowed_for}, " in said if allowed_for else "Allowing" not in said


def test_a_raise_with_the_nuts_is_not_called_a_bluff():
    facts = {"opponents": [Opponent(bets_now=3)], "to_call": 40}
    assert "It holds the nuts" in words("no-limit-holdem", "AsKd", "QhJcTs3d2h", **facts)


def test_it_says_when_its_hand_lies_on_the_board():
    assert "lies on the board" in words("limit-holdem", "2c3d", "AsJs9s6s4s")
    assert "lies on the board" not in words("limit-holdem", "Ks3d", "AsJs9s6s4s")
    assert "its share is 33%" in words("limit-holdem", "2c3d", "AsKsQsJsTs", opponents=2)
