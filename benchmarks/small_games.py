"""The Kuhn and Leduc engine: its solver against OpenSpiel's, and its matches against a plain loop.

Run it with `uv run --with open-spiel python -m benchmarks.small_games`. All times are CPU time.
"""

import random
import time

import bots
from game.trees import LEDUC, cfr_plus, equilibrium, exploitability, play_match
from game.trees.rules import ACTIONS, GAMES, SEATS, TreeGame, betting_after, strength
from game.trees.tree import tree_of

PAIRING = ("equilibrium", "random")
ITERATIONS = 300
REPEATS = 3


def compare_solvers() -> None:
    import pyspiel  # Large, and needed nowhere else, so it is no dependency of the project.

    game = pyspiel.load_game("leduc_poker")
    started = time.process_time()
    solver = pyspiel.CFRPlusSolver(game)
    for _ in range(ITERATIONS):
        solver.evaluate_and_update_policy()
    theirs = time.process_time() - started
    goal = pyspiel.exploitability(game, solver.average_policy())
    print(f"OpenSpiel: {ITERATIONS} iterations of Leduc reach {goal:.6f} in {theirs:.2f} s")

    # Our time includes building the tree, and measuring the exploitability after each iteration.
    started = time.process_time()
    averages = enumerate(cfr_plus(LEDUC), start=1)
    iterations = next(count for count, average in averages if exploitability(average) <= goal)
    ours = time.process_time() - started
    print(f"Ours: {iterations} iterations, {ours:.2f} s")
    print(f"  {theirs / ours:.0f} times as fast (target: above 1)")


def plain_loop_rate(game: TreeGame, hands: int = 100_000) -> float:
    """Hands a second, one at a time, with the rules worked out beforehand."""
    tables = [dict(bots.create(name, game.name).strategy()) for name in PAIRING]
    histories = {view.history for view in tree_of(game).sights + tree_of(game).views}
    bettings = {history: betting_after(game, history) for history in histories}
    turns = {
        history: (each.seat, each.round, {a: each.after(a).history for a in each.legal})
        for history, each in bettings.items()
        if not each.is_over
    }
    endings = {history: (each.folded, each.paid) for history, each in bettings.items()}
    dealer, deals, won = random.Random(1), game.deals, 0
    started = time.process_time()
    for _ in range(hands):
        cards, history = dealer.choice(deals), ""
        while history in turns:
            seat, round, after = turns[history]
            fold, call, _ = tables[seat][f"{cards[seat]}{cards[2] if round else ''}:{history}"]
            whim = dealer.random()
            history = after[ACTIONS[(whim >= fold) + (whim >= fold + call)]]
        folded, paid = endings[history]
        if folded is None:
            first, second = (strength(cards[seat], cards[2:]) for seat in SEATS)
            won += paid[0] * ((first > second) - (first < second))
        else:
            won += paid[1] if folded else -paid[0]
        # The players change seats, so the running total changes sides.
        tables.reverse()
        won = -won
    return hands / (time.process_time() - started)


def engine_rate(game: TreeGame, hands: int = 2_000_000) -> float:
    a, b = (bots.create(name, game.name) for name in PAIRING)
    started = time.process_time()
    play_match(game, a, b, hands, seed=1)
    return hands / (time.process_time() - started)


def main() -> None:
    compare_solvers()
    for game in GAMES.values():
        started = time.process_time()
        solved = equilibrium(game)
        seconds = time.process_time() - started
        print(f"{game.title}: exploitable by {exploitability(solved):.5f}, after {seconds:.2f} s")
        plain = max(plain_loop_rate(game) for _ in range(REPEATS))
        engine = max(engine_rate(game) for _ in range(REPEATS))
        print(f"  plain loop {plain:,.0f} hands/s, engine {engine:,.0f} hands/s")
        print(f"  {engine / plain:.0f} times the plain loop (target: at least 10)")


if __name__ == "__main__":
    main()
