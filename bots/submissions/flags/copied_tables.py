"""Strategy tables that agree where their authors had a free choice."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from bots.strategy_tables import Floats, StrategyTables, TableError
from bots.submissions.entries import StrategyCsv
from bots.submissions.flags.handed_out import example_tables
from bots.submissions.flags.wording import listed
from game.tournament.assessment import Flag

# Everyone who solves the game gets much the same table. In chips per hand, to allow for rounding.
_SOLVED = 0.02
# Tossing a coin in every Leduc situation already takes three different rows.
_FEWEST_CHOICES = 4
_LEAST_SHARE = 0.8
_EXCERPT_LINES = 40

Rows = NDArray[np.bool_]


def copied_tables(
    entries: Sequence[StrategyCsv], tables: StrategyTables
) -> Iterator[tuple[str, Flag]]:
    examples = {}
    for example in example_tables():
        with suppress(TableError):  # It is for another game.
            examples[example] = _rows(tables.read_csv(example.source))
    hand_made = {}
    for entry in entries:
        chances = tables.read_csv(entry.source)
        rows = _rows(chances)
        if original := next((each for each in examples if (examples[each] == rows).all()), None):
            if entry.file == original.file:
                continue
            evidence = f"Every chance in it is the same as in {original.name}."
            excerpts = _excerpt(entry), _excerpt(original)
            yield entry.name, Flag(f"table like {original.name}", evidence, excerpts)
        elif tables.exploitability(chances) > _SOLVED:
            hand_made[entry] = rows, _chosen(rows, list(examples.values()))
    yield from _copies_of_each_other(hand_made)


def _rows(chances: Floats) -> Floats:
    return chances.reshape(-1, chances.shape[-1]).round(2)


def _chosen(rows: Floats, examples: Sequence[Floats]) -> Rows:
    """The rows that are neither one plain action, nor a threshold, nor left as in an example."""
    is_pure = np.isin(rows, (0, 1)).all(axis=1)
    is_plain = is_pure & ((rows.sum(axis=1) == 1) | (np.diff(rows) >= 0).all(axis=1))
    chosen: Rows = ~is_plain
    for example in examples:
        chosen &= (rows != example).any(axis=1)
    return chosen


def _copies_of_each_other(
    hand_made: dict[StrategyCsv, tuple[Floats, Rows]],
) -> Iterator[tuple[str, Flag]]:
    alike: defaultdict[StrategyCsv, dict[StrategyCsv, int]] = defaultdict(dict)
    for (a, (rows, chosen)), (b, (other_rows, other_chosen)) in combinations(hand_made.items(), 2):
        same, either = (rows == other_rows).all(axis=1), chosen | other_chosen
        if (same & either).sum() < _LEAST_SHARE * either.sum():
            continue
        if len({row.tobytes() for row in rows[same & either]}) >= _FEWEST_CHOICES:
            alike[a][b] = alike[b][a] = int(same.sum())
    for entry, same_rows in alike.items():
        others = sorted(same_rows, key=same_rows.__getitem__, reverse=True)
        closest = others[0]
        evidence = (
            f"{same_rows[closest]} of its {len(hand_made[entry][0])} rows are the same as in the "
            f"table of {closest.name}, and they are neither an equilibrium nor simple thresholds."
        )
        summary = f"table like {listed([other.name for other in others])}"
        yield entry.name, Flag(summary, evidence, (_excerpt(entry), _excerpt(closest)))


def _excerpt(table: StrategyCsv) -> tuple[str, str]:
    lines = table.source.splitlines()
    more = [f"... and {len(lines) - _EXCERPT_LINES:,} more"] * (len(lines) > _EXCERPT_LINES)
    return table.file, "\n".join(lines[:_EXCERPT_LINES] + more)
