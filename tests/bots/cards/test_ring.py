from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from bots.cards.ring import Ring, _standings
from bots.entry import BuiltIn
from game.tournament import Results
from tests.bots.submissions.cards.helpers import ACT, AGGRESSIVE, CALLER, function, limits


def ring_of(*bots, hands=24, seed=1):
    entries = [BuiltIn(f"{bot} {seat}", bot, "stud") for seat, bot in enumerate(bots)]
    return Ring(entries, "stud", hands, seed)


def finish(ring, workers=1):
    with ThreadPoolExecutor(workers) as pool:
        list(ring.play(pool, workers))
    return ring.results()


def test_what_some_win_the_others_lose():
    means = [each.mean for each in finish(ring_of("caller", "random", "aggressive")).standings]
    assert means[0] > 0
    assert sum(means) == pytest.approx(0)


def test_the_cards_cancel_over_the_rotations():
    standings = finish(ring_of("caller", "caller", "caller")).standings
    assert [(each.mean, each.ci95) for each in standings] == [(0, 0)] * 3


def test_the_number_of_workers_changes_nothing():
    assert finish(ring_of("caller", "random"), 1) == finish(ring_of("caller", "random"), 2)


def test_there_are_no_figures_until_every_rotation_is_played():
    ring = ring_of("caller", "random")
    with ThreadPoolExecutor(1) as pool:
        next(ring.play(pool, 1))
    results = ring.results()
    assert (results.remaining, [each.mean for each in results.standings]) == (1, [None, None])


def test_hands_are_rounded_up_to_whole_deals():
    assert finish(ring_of("caller", "random", "random", hands=1)).rules.hands == 3


def test_two_entries_are_tied_when_their_gap_could_be_luck():
    # The gap is 2 ± 2.26. Treating the two results as independent would give ± 1.6.
    wins = np.array([2.0, 0.0, 2.0, 0.0])
    assert all(each.tied for each in _standings(["a", "b"], np.column_stack([wins, -wins])))


def ring_with(**sources):
    entries = [function(source, name) for name, source in sources.items()]
    return Ring([BuiltIn("random", "random", "stud"), *entries], "stud", 12, 1, limits())


def scores(results):
    return [(each.mean, each.ci95) for each in results.ranked]


def test_functions_score_in_a_ring_as_the_same_built_in_bots_do():
    results = finish(ring_with(ada=AGGRESSIVE, bob=ACT + "    print(turn.opponent); return 'call'"))
    assert scores(results) == scores(finish(ring_of("random", "aggressive", "caller", hands=12)))
    bob = next(each for each in results.standings if each.name == "bob")
    assert (bob.file, bob.output.splitlines()[0]) == ("bob.py", "random, ada")


def test_the_others_play_as_if_a_broken_entry_had_never_sat_down():
    late = ACT + "    return 'call' if turn.seat else None"
    results = finish(ring_with(ada=CALLER, bob=late), workers=2)
    assert [each.name for each in results.broken] == ["bob"]
    without = finish(ring_with(ada=CALLER))
    assert (results.ranked, results.rules) == (without.ranked, without.rules)


def test_a_ring_ends_when_too_few_entries_work():
    results = finish(ring_with(ada=ACT + "    pass"))
    assert (results.remaining, len(results.ranked), len(results.broken)) == (0, 1, 1)
    assert Results.from_json(results.to_json()).standings == results.standings
