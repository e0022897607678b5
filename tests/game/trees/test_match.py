import numpy as np
import pytest

from bots.trees.fixed import snapshot
from game.trees import LEDUC, play_match, value
from game.trees.match import play_batches
from game.trees.tree import tree_of
from game.trees.values import ending_chances
from tests.small_games import any_strategy, both_games


class Recorder:
    learns = True

    def __init__(self, strategy):
        self.strategy, self.asked, self.seen = strategy, [], []

    def chances(self, situations):
        self.asked += [self.strategy.tree.views[number] for number in situations]
        return self.strategy.chances[situations]

    def observe(self, sights):
        self.seen += [self.strategy.tree.sights[number] for number in sights]


@both_games
@pytest.mark.parametrize("seed", range(4))
def test_a_match_finds_the_exact_value(game, seed):
    a, b = any_strategy(game, seed), any_strategy(game, seed + 5)
    result = play_match(game, snapshot(a), snapshot(b), 200_001, seed)
    assert abs(result.mean - value(a, b)) < 2 * result.ci95 < 0.06


@both_games
def test_every_ending_comes_up_as_often_as_it_should(game):
    a, b, hands = any_strategy(game, 1), any_strategy(game, 2), 400_000
    batches = play_batches(game, snapshot(a), snapshot(b), hands, seed=1)
    endings = np.concatenate([batch.endings for batch in batches])
    for seat in 0, 1:
        expected = hands / 2 * ending_chances(a, b, seat)
        counts = np.bincount(endings[seat::2], minlength=len(expected))
        assert not counts[expected == 0].any()
        assert (abs(counts - expected) <= 5 * np.sqrt(expected) + 3).all()


def test_learners_alternate_seats_and_see_their_own_side_of_every_hand():
    a, b = Recorder(any_strategy(LEDUC, 0)), Recorder(any_strategy(LEDUC, 2))
    result = play_match(LEDUC, a, b, 1001, seed=3)
    assert [view.seat for view in a.seen] == [hand % 2 for hand in range(1001)]
    assert [(view.history, -view.payoff) for view in a.seen] == [
        (view.history, view.payoff) for view in b.seen
    ]
    assert sum(view.payoff for view in a.seen) / 1001 == pytest.approx(result.mean)
    actions = sum(len(view.history.replace("/", "")) for view in a.seen)
    assert len(a.asked) + len(b.asked) == actions
    assert set(a.asked) <= set(tree_of(LEDUC).views)


def test_a_seed_repeats_a_match():
    a, b = snapshot(any_strategy(LEDUC, 0)), snapshot(any_strategy(LEDUC, 1))
    results = [play_match(LEDUC, a, b, 1000, seed) for seed in (1, 1, 2)]
    assert results[0] == results[1] != results[2]
