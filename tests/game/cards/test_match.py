import numpy as np
import pytest

from bots.cards.simple import Aggressive, Caller, Random
from game.cards import CALL, FOLD, FORMATS
from game.cards.match import duplicate_results, play_match, play_pass

HOLDEM = FORMATS["limit-holdem"]


class Folder(Caller):
    def act(self, view):
        return FOLD if view.legal.can_fold else CALL


def watchers():
    """An entry that calls, and the list of its instances with the final views of each."""
    made = []

    class Watcher(Caller):
        def __init__(self, seed):
            self.views = []
            made.append(self)

        def observe(self, view):
            self.views.append(view)

    return Watcher, made


@pytest.mark.parametrize("game", FORMATS)
def test_the_cards_cancel_between_equal_players(game):
    assert not duplicate_results(FORMATS[game], Caller, Caller, 6, seed=1, seats=3).any()


def test_results_are_big_blinds_per_hundred_hands():
    # The folder gives up a small blind and a big blind in every two hands.
    result = play_match(HOLDEM, Aggressive, Folder, hands=20, seed=1)
    assert (result.mean, result.ci95) == (75, 0)


def test_results_are_for_one_seat():
    def chips(seat_views):
        return sum(view.result.payoffs[view.seat] for view in seat_views)

    watcher, made = watchers()
    result = play_match(HOLDEM, watcher, Random, hands=12, seed=1, seats=6)
    seat_hands = sum(len(player.views) for player in made)
    assert seat_hands == 12 * 3
    assert result.mean == pytest.approx(sum(chips(p.views) for p in made) / 20 / seat_hands * 100)


def test_the_interval_is_over_deals():
    deals = duplicate_results(HOLDEM, Caller, Random, hands=40, seed=1)
    result = play_match(HOLDEM, Caller, Random, hands=40, seed=1)
    assert result.ci95 == pytest.approx(1.96 * deals.std(ddof=1) / np.sqrt(20))


def test_each_instance_keeps_one_seat_and_meets_each_deal_once():
    watcher, made = watchers()
    play_match(HOLDEM, watcher, Caller, hands=12, seed=1, seats=6)
    assert [{view.seat for view in p.views} for p in made] == [{0}, {2}, {4}, {1}, {3}, {5}]
    assert [view.button for view in made[0].views] == list(range(6))
    assert len({view.board for view in made[0].views}) == 6
    assert [view.board for view in made[0].views] == [view.board for view in made[3].views]


def test_a_seed_repeats_a_match():
    first, again, other = (play_match(HOLDEM, Random, Caller, 20, seed) for seed in (1, 1, 2))
    assert first == again != other


def test_each_turn_moves_every_entry_one_seat_and_sums_to_zero():
    watcher, made = watchers()
    entries = [watcher, Random, Folder, Aggressive]
    for turn in range(4):
        assert not play_pass(HOLDEM, entries, 4, deals=3, seed=1, turn=turn).sum(axis=1).any()
    assert [player.views[0].seat for player in made] == [0, 3, 2, 1]


def test_too_many_seats_are_refused():
    with pytest.raises(ValueError, match="Razz seats 2 to 7 players, not 8"):
        play_match(FORMATS["razz"], Caller, Caller, hands=2, seed=1, seats=8)
