"""How fast the modeler learns, how safe it is, and what it costs. About 20 minutes."""

import argparse
import time
import tracemalloc
from collections.abc import Callable, Mapping, Sequence

import numpy as np

import bots
from benchmarks import learning
from benchmarks.false_alarms import is_told_of_a_habit
from benchmarks.mood_blind import MoodBlindModeler
from benchmarks.moody_opponents import MoodFaker, StyleFaker, moody_person
from benchmarks.odd_opponents import jumpy_opponents, odd_opponents
from benchmarks.plain_loop import plain_loop_rate
from bots.dice.modeler import Modeler
from game.batches import DEFAULT_MAX_BATCH
from game.dice import Strategy, play_match
from game.dice.match import play_batches
from game.statistics import Tally, estimate

# Hands, the share required, and enough seeds for an interval of about one point.
USUAL_TARGETS = ((50, 0.55, 120), (200, 0.72, 40), (1_000, 0.86, 5), (10_000, 0.95, 1))
MILLION_TARGET = ((1_000_000, 0.99, 1),)
ODD_TARGETS = ((200, 0.58, 12), (1_000, 0.75, 3))
JUMPY_TARGETS = ((200, 0.5, 30), (1_000, 0.75, 3))
MOODY_TARGETS = {300: 0.55, 1_000: 0.72}
MOODY_PEOPLE = 160
FALSE_ALARM_MATCHES = 1_000
SAFETY_HANDS = 10_000
SAFETY_SEEDS = 4


def print_shares(
    opponents: Mapping[str, Strategy], targets: Sequence[tuple[int, float, int]], max_batch: int = 1
) -> None:
    for hands, target, seeds in targets:
        modeler = learning.captured("modeler", opponents, hands, seeds, max_batch)
        counter = learning.captured("counter", opponents, hands, max(seeds // 4, 2), max_batch)
        margin = f" ± {modeler.ci95:.1%}" if seeds > 1 else ""
        print(
            f"{hands:>11,} hands: modeler {modeler.mean:6.1%}{margin}"
            f" (at least {target:.0%}), counter {counter.mean:5.0%}"
        )


def print_learning() -> None:
    print("Share of the gap between equilibrium and best response, against the usual opponents")
    print_shares(learning.usual_opponents(), USUAL_TARGETS)
    print_shares(learning.usual_opponents(), MILLION_TARGET, DEFAULT_MAX_BATCH)
    print("Against odd opponents")
    print_shares(odd_opponents(), ODD_TARGETS)
    print("Against jumpy opponents alone")
    print_shares(jumpy_opponents(), JUMPY_TARGETS)


def print_moods() -> None:
    print(f"Share of the gap against {MOODY_PEOPLE} moody people")
    people = map(moody_person, range(MOODY_PEOPLE))
    shares = learning.captured_from(Modeler, people, list(MOODY_TARGETS))
    for (hands, target), share in zip(MOODY_TARGETS.items(), shares, strict=True):
        print(f"{hands:>11,} hands: {share.mean:6.1%} ± {share.ci95:.1%} (at least {target:.0%})")
    moodier = (moody_person(number, moods=2) for number in range(MOODY_PEOPLE // 4))
    [share] = learning.captured_from(Modeler, moodier, [1_000])
    print(f"  with two moods each, 1,000 hands: {share.mean:.1%} ± {share.ci95:.1%}")

    def in_batches(bot: Modeler, seed: int) -> float:
        plan = moody_person(seed)
        return learning.share(learning.earnings_of(bot, plan, 5_000, seed, DEFAULT_MAX_BATCH))

    gains = [
        in_batches(Modeler(), n) - in_batches(MoodBlindModeler(), n) for n in range(MOODY_PEOPLE)
    ]
    gain = estimate(Tally.of(gains))
    print(f"  in batches, moods add {gain.mean:+.1%} ± {gain.ci95:.1%} over 5,000 hands (no harm)")


def print_read() -> None:
    told = estimate(Tally.of([is_told_of_a_habit(seed) for seed in range(FALSE_ALARM_MATCHES)]))
    print(
        f"The equilibrium is told of a habit in {told.mean:.1%} ± {told.ci95:.1%}"
        " of matches of 100 hands (at most 10%)"
    )


def print_safety() -> None:
    def report(label: str, measure: Callable[[int], float]) -> None:
        results = [measure(seed) for seed in range(SAFETY_SEEDS)]
        mean = estimate(Tally.of(results))
        print(f"  {label}: {mean.mean:.4f} ± {mean.ci95:.4f}, worst run {min(results):.4f}")

    def chips(plan: learning.Plan, seed: int) -> float:
        return float(learning.earnings("modeler", plan, SAFETY_HANDS, seed)[:, 0].mean())

    def chameleon_share(seed: int) -> float:
        plan = learning.chameleon(seed, SAFETY_HANDS)
        return learning.share(learning.earnings("modeler", plan, SAFETY_HANDS, seed))

    print(f"Safety over {SAFETY_HANDS:,} hands")
    report("mind reader, chips per hand (at least -0.01)", lambda s: chips(learning.mind_reader, s))
    report("trap, chips per hand (at least 0.40)", lambda s: chips(learning.trap(), s))
    report("chameleon, share of the gap (at least 0.55)", chameleon_share)
    for label, faker in ("a faked style", StyleFaker), ("a faked mood (no more)", MoodFaker):
        runs = [
            learning.earnings("modeler", faker(seed, learning.TRAP_PHASE), SAFETY_HANDS, seed)
            for seed in range(SAFETY_SEEDS)
        ]
        won, lost = np.mean(runs, axis=(0, 1))[0], max(map(learning.worst_run, runs))
        print(f"  {label}: {won:.4f} chips per hand, and at most {lost:.0f} chips lost in a row")


def print_cost() -> None:
    print("Cost, in processor time")
    match = play_batches(bots.create("modeler"), bots.create("bluffer"), 2_000, 1, max_batch=1)
    hands = [batch.seen_by(0) for batch in match]
    bot, started = bots.create("modeler"), time.process_time()
    for hand in hands:
        bot.strategy()
        bot.observe(hand)
    seconds = (time.process_time() - started) / len(hands)
    plain_rate = plain_loop_rate()
    print(
        f"  hand by hand: {seconds * 1000:.2f} ms (at most 0.5),"
        f" as long as {seconds * plain_rate:.0f} hands of the plain loop"
    )

    started = time.process_time()
    play_match(bots.create("modeler"), bots.create("bluffer"), 1_000_000, seed=1)
    rate = 1_000_000 / (time.process_time() - started)
    print(f"  a million hands: {rate / plain_rate:.2f} times the plain loop (at least 0.25)")

    tracemalloc.start()
    crowd = [bots.create("modeler") for _ in range(100)]
    print(f"  memory: {tracemalloc.get_traced_memory()[0] / len(crowd) / 1024:.0f} KB a bot")
    tracemalloc.stop()


PARTS = {
    "learning": print_learning,
    "moods": print_moods,
    "read": print_read,
    "safety": print_safety,
    "cost": print_cost,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    only = parser.parse_args().only
    for name, part in PARTS.items():
        if only in (None, name):
            part()
