"""Work out the exact equity of all 169 starting hands, and compare with the stored table.

uv run python -m benchmarks.preflop_equities [--write]
"""

import json
from itertools import chain, combinations
from math import comb
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray

from game.cards import FORMATS, Cards, equity, hand_strengths
from game.cards.deck import DECK
from game.cards.starting_hands import HOLES, starting_hand

TABLE = Path(equity.__file__).with_name("preflop_equities.json")
SHOWDOWNS_PER_HOLE = comb(50, 5) * comb(45, 2)


def distinct_boards() -> list[tuple[Cards, int]]:
    """One board for each set that differs only by renaming suits, and the size of that set."""
    boards = np.fromiter(chain.from_iterable(combinations(DECK, 5)), np.int8).reshape(-1, 5)
    bits = 1 << (boards // 4).astype(np.int16)
    by_suit = np.sort([(bits * (boards % 4 == suit)).sum(axis=1) for suit in range(4)], axis=0)
    shapes = np.ravel_multi_index(tuple(by_suit), (1 << 13,) * 4)
    _, first, sizes = np.unique(shapes, return_index=True, return_counts=True)
    return list(zip(map(tuple, boards[first].tolist()), sizes.tolist(), strict=True))


def wins_less_losses(holes: NDArray[np.intp], board: Cards) -> NDArray[np.intp]:
    """For each hole, against all the others that share no card with it."""
    (strengths,) = hand_strengths(FORMATS["limit-holdem"], holes, board)
    levels, level = np.unique(strengths, return_inverse=True)
    # [card][level]: how many holes with this card are at this level, and then their net score.
    cells = holes * len(levels) + level[:, np.newaxis]
    counts = np.bincount(cells.ravel(), minlength=52 * len(levels)).reshape(52, -1)
    net = 2 * counts.cumsum(axis=1) - counts - counts.sum(axis=1, keepdims=True)
    against_all = net.sum(axis=0)[level] // 2
    result: NDArray[np.intp] = against_all - net.take(cells[:, 0]) - net.take(cells[:, 1])
    return result


def preflop_equities() -> dict[str, float]:
    net = np.zeros(len(HOLES), dtype=np.int64)
    for board, size in distinct_boards():
        holes = equity.possible_holes(board)
        net[holes] += size * wins_less_losses(HOLES[holes], board)
    hands = np.array([starting_hand(hole) for hole in HOLES.tolist()])
    return {
        hand: round(0.5 + float(net[hands == hand].mean()) / SHOWDOWNS_PER_HOLE / 2, 12)
        for hand in sorted(set(hands.tolist()))
    }


@click.command()
@click.option("--write", is_flag=True, help="Replace the stored table.")
def main(write: bool) -> None:
    table = {"format": 1, "equities": preflop_equities()}
    if write:
        TABLE.write_text(json.dumps(table, indent=1) + "\n", "utf-8")
    elif table != json.loads(TABLE.read_text("utf-8")):
        raise click.ClickException("The stored table differs.")
    click.echo("The stored table is exact.")


if __name__ == "__main__":
    main()
