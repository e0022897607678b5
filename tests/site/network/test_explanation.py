import numpy as np
import pytest

import bots
from bots.cards.hand_wired.bot import action_for
from bots.cards.hand_wired.situation import Opponent
from dicepoker_site.network.explanation import Explanation
from game.cards import FORMATS, Move, parse_cards, shuffled_deck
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


@pytest.mark.parametrize(("bets", "is_beyond"), [(0, False), (4, True)])
def test_a_bar_above_100_is_said_to_be_out_of_reach(bets, is_beyond):
    raiser = Opponent(parse_cards("9s"), bets_now=bets)
    facing = helpers.thought("five-card-stud", "6h7c", street=0, opponents=[raiser], to_call=40)
    assert ("No hand reaches" in " ".join(Explanation(facing).steps)) == is_beyond
