"""Measure the hold'em solver, its score and its modeler. Exits with 1 if a target is missed.

With no PART, it measures all of them, which takes about 45 processor minutes.
"""

import time
from collections import Counter
from collections.abc import Sequence
from statistics import median

import click
import numpy as np

import bots
from benchmarks.holdem.matches import per_100, play
from bots.cards.solver.betting import BOARD_SIZES, FLOP, FORMAT, STREETS, TURN, Spot
from bots.cards.solver.strategy import SHIPPED, SOLVER, load
from bots.cards.solver.styles import STYLES
from bots.cards.solver.training.best_response import sample
from game.cards import shuffled_deck
from game.statistics import Estimate, Tally, estimate

PARTS = ("speed", "score", "opponents", "flop", "turn")
OPPONENTS = [name for name in bots.available(FORMAT.name) if name not in (SOLVER, "modeler")]
MATCH_HANDS = 200
# What the modeler should win more than the solver, in bb/100.
LEAST_GAIN, LEAST_GAINS = -5, {"caller": 40, "calling-station": 10}
missed: list[str] = []


def report(what: str, figure: object, target: str, is_met: bool) -> None:
    if isinstance(figure, Estimate):
        figure = f"{figure.mean:+.1f} ± {figure.ci95:.1f} bb/100"
    click.echo(f"{what:56}{figure!s:26}{target}{'' if is_met else '  MISSED'}")
    if not is_met:
        missed.append(what)


def measure_speed(seed: int) -> None:
    megabytes = sum(file.stat().st_size for file in SHIPPED.glob("*.npz")) / 1e6
    report("Shipped files", f"{megabytes:.1f} MB", "at most 8", megabytes <= 8)
    solver, rng = load(), np.random.default_rng(seed)
    for street in STREETS[FLOP:]:
        seconds = []
        for _ in range(200):  # A new board each time, so that nothing comes from a cache.
            board, started = shuffled_deck(rng)[: BOARD_SIZES[street.number]], time.process_time()
            solver.chances(Spot(street.number), board)
            seconds.append(time.process_time() - started)
        name, ms = FORMAT.streets[street.number].name.lower(), 1000 * median(seconds)
        report(f"Chances of all holdings on a new {name}", f"{ms:.1f} ms", "at most 5", ms <= 5)


def measure_score(bot: str, seed: int) -> None:
    for person in ("tight-aggressive", "caller", SOLVER):
        is_long = (bot, person) == (SOLVER, "tight-aggressive")
        hands = 10_000 if is_long else 2000
        played = play(bot, person, hands, hands, seed)
        chips, scores = played.chips.std(), played.scores.std()
        figure = f"{scores / chips:.0%} ({scores:.2f} of {chips:.2f} bb)"
        report(
            f"Deviation of {person}'s score against {bot}",
            figure,
            "at most 25%",
            scores <= chips / 4,
        )
        ms = 1000 * played.scoring_seconds.mean()
        report("  time to score a hand", f"{ms:.1f} ms", "at most 20", ms <= 20)
        if is_long:
            won = per_100(played.scores)
            report(f"  the solver wins, over {hands:,} hands", won, "at least 8", won.mean >= 8)


def measure_opponent(name: str, matches: int, seed: int) -> None:
    solver, modeler = (
        play(bot, name, matches * MATCH_HANDS, MATCH_HANDS, seed) for bot in (SOLVER, "modeler")
    )
    won, more = per_100(solver.scores), per_100(modeler.scores - solver.scores)
    report(f"The solver wins from {name}", won, "all above 0", won.low > 0)
    style, hands = Counter(modeler.strategies.tolist()).most_common(1)[0]
    least, share = LEAST_GAINS.get(name, LEAST_GAIN), hands / len(modeler.strategies)
    what = f"  the modeler wins more, playing {style} in {share:.0%}"
    report(what, more, f"at least {least}", more.mean >= least)


def measure_best_response(name: str, street: int, boards: int, most: int, seed: int) -> None:
    rng = np.random.default_rng(seed)
    won = estimate(Tally.of([100 * sample(load(name), load(), street, rng) for _ in range(boards)]))
    what = f"Best response to {name} from the {FORMAT.streets[street].name.lower()} on"
    report(what, won, f"at most {most}", won.mean <= most)


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--against", multiple=True, type=click.Choice(OPPONENTS), help="May be repeated.")
@click.option("--matches", default=5, show_default=True, help="Against each opponent.")
@click.option("--flops", default=40, show_default=True, help="For the solver's best response.")
@click.option("--turns", default=100, show_default=True, help="For each of the modeler's.")
@click.option("--seed", default=1, show_default=True, help="The bots were tuned on others.")
def main(
    parts: Sequence[str], against: Sequence[str], matches: int, flops: int, turns: int, seed: int
) -> None:
    parts = parts or PARTS
    if "speed" in parts:
        measure_speed(seed)
    for bot in (SOLVER, "modeler") if "score" in parts else ():
        measure_score(bot, seed)
    for name in (against or OPPONENTS) if "opponents" in parts else ():
        measure_opponent(name, matches, seed)
    if "flop" in parts:
        measure_best_response(SOLVER, FLOP, flops, 25, seed)
    for name in (SOLVER, *STYLES) if "turn" in parts else ():
        measure_best_response(name, TURN, turns, 55, seed)
    if missed:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
