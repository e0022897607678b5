"""The card evaluator against phevaluator: the exact flop search, and plain seven-card hands."""

import time
from collections.abc import Callable
from itertools import combinations

import numpy as np

from game.cards import evaluate, exact_equity, parse_cards

HOLE, BOARD = "AdQc", "3h4cJh"
HANDS = 200_000
REPEATS = 5


def phevaluator_equity() -> float:
    """Straight through phevaluator's C function, with our own hand evaluated once a run-out."""
    # Not at the top: on ARM, only Macs have the version that is written in C.
    from phevaluator._pheval import evaluate_7cards  # type: ignore[import-untyped]

    (a, b), (c, d, e) = parse_cards(HOLE), parse_cards(BOARD)
    unseen = set(range(52)) - {a, b, c, d, e}
    wins = ties = cases = 0
    for turn, river in combinations(unseen, 2):
        ours = evaluate_7cards(a, b, c, d, e, turn, river)
        holes = combinations(unseen - {turn, river}, 2)
        theirs = np.array([evaluate_7cards(x, y, c, d, e, turn, river) for x, y in holes])
        wins += int((ours < theirs).sum())
        ties += int((ours == theirs).sum())
        cases += len(theirs)
    return (wins + ties / 2) / cases


def seconds(work: Callable[[], object], repeats: int = REPEATS) -> float:
    """The least CPU time of several runs."""
    times = []
    for _ in range(repeats):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return min(times)


def main() -> None:
    from phevaluator._pheval import evaluate_7cards

    first = seconds(lambda: exact_equity(HOLE, BOARD), repeats=1)
    print(f"Equity {exact_equity(HOLE, BOARD):.12f}, by phevaluator {phevaluator_equity():.12f}")
    ours, theirs = seconds(lambda: exact_equity(HOLE, BOARD)), seconds(phevaluator_equity)
    print(f"Flop search {ours * 1e3:.1f} ms (the first, which builds tables, {first * 1e3:.0f} ms)")
    print(f"With phevaluator {theirs * 1e3:.0f} ms: {theirs / ours:.0f} times (target: 20)")

    hands = np.random.default_rng(1).random((HANDS, 52)).argsort(axis=1)[:, :7].copy()
    as_lists = hands.tolist()
    ours = seconds(lambda: evaluate(hands))
    theirs = seconds(lambda: [evaluate_7cards(*hand) for hand in as_lists])
    print(f"Seven-card hands a second: {HANDS / ours:,.0f}, phevaluator {HANDS / theirs:,.0f}")


if __name__ == "__main__":
    main()
