import numpy as np
import pytest

import bots
from bots.trees import BOTS
from bots.trees.fixed import snapshot
from bots.trees.simulated_people import STYLES
from game.trees import Strategy, best_response, play_match
from game.trees.tree import tree_of
from tests.small_games import any_strategy, both_games, every_hand


@both_games
@pytest.mark.parametrize("name", [bot.name for bot in BOTS])
def test_every_bot_states_legal_chances_before_and_after_playing(game, name):
    bot = bots.create(name, game.name)
    for hands in 0, 300:
        play_match(game, bot, snapshot(any_strategy(game, 1)), hands, seed=1)
        table = dict(bot.strategy())
        assert np.allclose(Strategy.of(game, table).chances, bot.strategy().chances)


@both_games
def test_the_honest_bot_raises_only_with_a_card_that_cannot_be_behind(game):
    honest, anything = bots.create("honest", game.name).strategy(), any_strategy(game, 0)
    raises = {
        (view.card, view.board)
        for _, _, turns in every_hand(game, honest, anything)
        for view, action in turns
        if (view.seat, action) == (0, "r")
    }
    assert raises
    assert all(card == (board or "K") for card, board in raises)


def test_the_answer_to_a_bot_that_never_bluffs_is_to_fold_a_queen():
    assert best_response(bots.create("honest", "kuhn").strategy())["Q:r"] == (1, 0, 0)


@both_games
@pytest.mark.parametrize("style", STYLES, ids=lambda style: style.name)
def test_a_simulated_person_has_a_legal_strategy(game, style):
    table = {view.situation: style.chances(view) for view in tree_of(game).views}
    assert len(Strategy.of(game, table)) == len(table)
