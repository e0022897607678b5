import random
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.tournament import (
    Behavior,
    BrokenEntryError,
    Incident,
    Pairing,
    Results,
    RoundRobin,
    Rules,
    TournamentError,
    derive_seed,
)
from game.tournament.journal import Journal


@dataclass(frozen=True)
class Toy:
    name: str
    crashes_against: str = ""
    fingerprint: str = "first draft"
    file: str = "toy.py"


@dataclass
class Coin:
    """A game of pure luck, which notes each pairing that it plays."""

    rules: Rules = field(default_factory=lambda: Rules("coin", 100, "points", 2))
    played: list = field(default_factory=list)

    def play(self, a, b, seed):
        self.played.append(a.name + b.name)
        for own, other in ((a, b), (b, a)):
            if other.name in own.crashes_against:
                raise BrokenEntryError(Incident(own.name, f"against {other.name}"))
        mean = random.Random(seed).gauss()
        conduct = {a.name: Behavior(np.array([[[abs(mean), np.nan]]]), "héllo")}
        return Pairing(a.name, b.name, 100, mean, 0.1, ((50, mean / 3), (100, mean)), conduct)


def toys(names):
    return [Toy(name) for name in names]


def run(entries, contest=None, seed=7, jobs=1, **options):
    tournament = RoundRobin(entries, contest or Coin(), seed, **options)
    with ThreadPoolExecutor(jobs) as pool:
        list(tournament.play(pool, jobs))
    return tournament.results()


def test_every_entry_meets_every_other_once():
    coin = Coin()
    results = run(toys("abcde"), coin)
    assert sorted(coin.played) == [a + b for a, b in combinations("abcde", 2)]
    assert results.remaining == 0


def test_the_order_of_the_entries_changes_nothing():
    assert run(toys("abcd")) == run(toys("dbca"))


def test_a_pairing_depends_on_the_seed_but_not_on_the_rest_of_the_field():
    assert run(toys("bd")).pairings[0] in run(toys("abcd")).pairings
    assert run(toys("bd")).pairings != run(toys("bd"), seed=8).pairings


def test_seeds_keep_their_labels_apart():
    assert derive_seed(1, "ab", "c") != derive_seed(1, "a", "bc")


def test_two_entries_cannot_share_a_name():
    with pytest.raises(ValueError, match="name of its own"):
        RoundRobin(toys("aba"), Coin(), 1)


def test_an_entry_that_breaks_in_its_last_pairing_loses_its_earlier_ones_too():
    results = run([Toy("a", crashes_against="d"), *toys("bcd")])
    without = run(toys("bcd"))
    assert (results.ranked, results.pairings) == (without.ranked, without.pairings)
    assert [(each.name, each.mean, each.reason) for each in results.broken] == [
        ("a", None, "against d")
    ]


def test_an_entry_that_fails_only_against_a_broken_one_plays_on():
    results = run([Toy("a", crashes_against="b"), Toy("b", crashes_against="d"), *toys("cd")])
    assert results.ranked == run(toys("acd")).ranked


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.permutations("abcdef"), st.lists(st.text("abcdef", max_size=3), min_size=6, max_size=6))
def test_leaving_out_any_broken_entry_changes_nothing_for_the_others(order, weaknesses):
    # Each fails only against those before it in `order`, so that failures form no circle.
    entries = [
        Toy(name, "".join(other for other in order[:place] if other in weaknesses[place]))
        for place, name in enumerate(order)
    ]
    results = run(entries)
    for broken in results.broken:
        assert run([each for each in entries if each.name != broken.name]).ranked == results.ranked


def test_entries_that_fail_against_each_other_in_a_circle_still_get_an_end():
    results = run([Toy("a", "b"), Toy("b", "c"), Toy("c", "a"), *toys("de")])
    assert (len(results.broken), len(results.pairings), results.remaining) == (2, 3, 0)


def test_a_broken_entry_is_not_tried_again_and_again():
    coin = Coin()
    run([Toy("a", crashes_against="bcde"), *toys("bcde")], coin)
    assert [pair for pair in coin.played if "a" in pair] == ["ab"]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.text("abcdef", max_size=2), min_size=6, max_size=6), st.integers(2, 8))
def test_results_are_the_same_for_any_number_of_jobs(weaknesses, jobs):
    entries = [Toy(name, against) for name, against in zip("abcdef", weaknesses, strict=True)]
    assert run(entries, jobs=jobs) == run(entries, jobs=1)


def test_an_incident_that_arrives_late_can_bring_another_entry_back():
    class SlowFirstPairing(Coin):
        released = threading.Event()

        def play(self, a, b, seed):
            if a.name + b.name == "ab":
                self.released.wait(60)
            if a.name + b.name == "de":
                self.released.set()
            return super().play(a, b, seed)

    entries = [Toy("a"), Toy("b", crashes_against="a"), Toy("c", crashes_against="b"), *toys("de")]
    results = run(entries, SlowFirstPairing(), jobs=2)
    assert [each.name for each in results.broken] == ["b"]
    assert results == run(entries)


def test_results_survive_json():
    results = run([Toy("a", crashes_against="b"), *toys("bcd")])
    assert Results.from_json(results.to_json()) == results


def test_an_unbounded_interval_is_null_in_json():
    results = run(toys("a"))
    assert '"ci95": null' in results.to_json()
    assert Results.from_json(results.to_json()).standings[0].ci95 == float("inf")


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"format": 2}'])
def test_other_files_are_not_read_as_results(text):
    with pytest.raises(ValueError, match=r"results|Expecting"):
        Results.from_json(text)


@pytest.mark.parametrize(
    ("entries", "replayed"),
    [
        (toys("abc"), []),
        (toys("abcd"), ["ad", "bd", "cd"]),
        ([*toys("ab"), Toy("c", fingerprint="second draft")], ["ac", "bc"]),
    ],
)
def test_a_second_run_plays_only_what_is_missing_or_changed(tmp_path, entries, replayed):
    run(toys("abc"), journal=Journal(tmp_path))
    coin = Coin()
    assert run(entries, coin, journal=Journal(tmp_path)) == run(entries)
    assert sorted(coin.played) == replayed


@pytest.mark.parametrize(
    ("seed", "change"), [(8, {}), (7, {"hands": 5}), (7, {"options": {"k": 1}})]
)
def test_other_terms_play_everything_again(tmp_path, seed, change):
    run(toys("abc"), journal=Journal(tmp_path))
    coin = Coin(replace(Coin().rules, **change))
    run(toys("abc"), coin, seed, journal=Journal(tmp_path))
    assert len(coin.played) == 3


def test_a_journal_cut_in_mid_line_loses_only_that_pairing(tmp_path):
    journal = Journal(tmp_path)
    run(toys("abc"), journal=journal)
    journal.path.write_bytes(journal.path.read_bytes()[:-20])
    for expected in (["ac"], []):
        coin = Coin()
        run(toys("abc"), coin, journal=Journal(tmp_path))
        assert coin.played == expected


def test_a_journal_of_another_format_is_refused(tmp_path):
    Journal(tmp_path).path.write_text('{"format": 2}')
    with pytest.raises(TournamentError, match="another version"):
        Journal(tmp_path)
