"""Test the Cornell report's claims, in heads-up duplicate matches that all use the same deals."""

from collections.abc import Callable, Sequence
from functools import cache, partial

import click
import numpy as np

import bots
from bots.cards.cornell.estimates import count_outs
from game.cards import FORMATS, shuffled_deck
from game.cards.equity import BEHIND, search
from game.cards.evaluator import Floats
from game.cards.match import duplicate_results
from game.statistics import Tally, estimate

GAME = "limit-holdem"
# Mixing is measured against these; the other non-modelers are slow, or are its subjects.
MIXING_OPPONENTS = ("random", "aggressive", "preflop-probabilistic", "look-ahead")
NON_MODELERS = (*MIXING_OPPONENTS, "probabilistic", "fast-look-ahead", "fast-look-ahead-mixed")
PREFLOP_MODELERS = ("preflop-modeler", "preflop-modeler-mixed")
FULL_MODELERS = ("full-modeler", "full-modeler-mixed")
WITHIN = 0.05

# One bot's result against another, deal by deal.
Match = Callable[[str, str], Floats]


def outs_claim(situations: int, seed: int) -> None:
    print("\nOuts counting within 5 points of the full search, % of situations (claimed: 95)")
    rng = np.random.default_rng(seed)
    for street, board_size in (("Flop", 3), ("Turn", 4)):
        errors = np.array([_outs_errors(rng, board_size) for _ in range(situations)])
        for measure, error in zip(("potential", "chance to win"), errors.T, strict=True):
            close = estimate(Tally.of(100 * (abs(error) <= WITHIN)))
            verdict = _verdict(close.low - 95, close.high - 95)
            print(
                f"  {street}, {measure}: {close.mean:.1f} ± {close.ci95:.1f} {verdict}; "
                f"mean error {100 * error.mean():+.1f} points"
            )


def _outs_errors(rng: np.random.Generator, board_size: int) -> tuple[float, float]:
    """In the chance to overtake the hands that are ahead now, and in the chance to win."""
    deck = shuffled_deck(rng)
    hole, board = deck[:2], deck[2 : 2 + board_size]
    exact = search(hole, board)
    errors = count_outs(hole, board).of_winning - exact.shares
    behind = errors[exact.now == BEHIND]
    return float(behind.mean()) if behind.size else 0.0, float(errors.mean())


def generations_claim(match: Match) -> None:
    print("\nEach modeling generation against the earlier bots, bb/100 (claimed: above 0)")
    for generation, earlier in (
        (PREFLOP_MODELERS, NON_MODELERS),
        (FULL_MODELERS, NON_MODELERS + PREFLOP_MODELERS),
    ):
        for name in generation:
            for other in earlier:
                _report(f"{name} v {other}", match(name, other))


def mixing_claim(match: Match) -> None:
    def gain(name: str, opponents: Sequence[str]) -> Floats:
        gains = [match(f"{name}-mixed", other) - match(name, other) for other in opponents]
        return np.asarray(np.mean(gains, axis=0))

    print("\nWhat mixing gains, bb/100 (claimed: below 0 against non-modelers, else above)")
    for name in ("fast-look-ahead", "preflop-modeler", "full-modeler"):
        _report(f"{name} v non-modelers", gain(name, MIXING_OPPONENTS), claimed_sign=-1)
        for modeler in ("preflop-modeler", "full-modeler"):
            _report(f"{name} v {modeler}", gain(name, [modeler]))


def _report(label: str, deals: Floats, claimed_sign: int = 1) -> None:
    result = estimate(Tally.of(deals))
    verdict = _verdict(*sorted((claimed_sign * result.low, claimed_sign * result.high)))
    print(f"  {label}: {result.mean:+.1f} ± {result.ci95:.1f} {verdict}", flush=True)


def _verdict(low: float, high: float) -> str:
    """For a claim that the true value is above zero."""
    return "holds" if low > 0 else "fails" if high < 0 else "undecided"


@click.command(help=__doc__)
@click.option("--hands", type=click.IntRange(4), default=2500, show_default=True)
@click.option("--situations", type=click.IntRange(2), default=1000, show_default=True)
@click.option("--seed", type=click.IntRange(0), default=2006, show_default=True)
def main(hands: int, situations: int, seed: int) -> None:
    @cache
    def match(a: str, b: str) -> Floats:
        if a > b:
            return -match(b, a)
        first, second = (partial(bots.create, name, GAME) for name in (a, b))
        return duplicate_results(FORMATS[GAME], first, second, hands, seed)

    outs_claim(situations, seed)
    generations_claim(match)
    mixing_claim(match)


if __name__ == "__main__":
    main()
