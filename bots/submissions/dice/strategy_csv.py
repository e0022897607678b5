"""A strategy as CSV, however a spreadsheet saved it."""

import csv
import io
import math
from itertools import product

import numpy as np

from bots.strategy_tables import TableError
from bots.submissions.isolation.runner import ANSWERS
from game.dice import BETS, DICE, Seat, Strategy
from game.dice.strategy import SHAPE

HEADER = ["seat", "bet", *map(str, DICE)]
_WORDS = ANSWERS | {"true": 1.0, "false": 0.0}
_MISSING_ROWS_NAMED = 4


def read_table(text: str) -> Strategy:
    header, rows = _find_table(text)
    table = np.zeros(SHAPE)
    lines: dict[tuple[Seat, int], int] = {}
    for line, row in rows:
        if _headings(row) == header:
            continue
        if len(row) > len(header):
            raise TableError(
                line,
                f"This row has {len(row)} cells, but the header has {len(header)}. Between "
                "commas, write decimals with a point, like 0.5.",
            )
        cells = dict.fromkeys(HEADER, "") | dict(zip(header, row, strict=False))
        seat, bet = _situation(line, cells["seat"], cells["bet"])
        if (seat, bet) in lines:
            raise TableError(
                line, f"{seat.name},{bet} is also on line {lines[seat, bet]}. Keep one of them."
            )
        lines[seat, bet] = line
        table[seat, BETS.index(bet)] = [_chance(line, die, cells[str(die)]) for die in DICE]
    _require_all_rows(lines)
    return table


def _find_table(text: str) -> tuple[list[str], list[tuple[int, list[str]]]]:
    """The header, and the numbered rows below it. The header shows which separator is in use."""
    for separator in ",;\t":
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        try:
            rows = [(reader.line_num, cells) for row in reader if (cells := _trimmed(row))]
        except csv.Error as error:
            raise TableError(reader.line_num, f"This is not CSV ({error}). Save as CSV.") from error
        for index, (line, row) in enumerate(rows):
            header = _headings(row)
            if "seat" in header and "bet" in header:
                _require_all_columns(line, header)
                return header, rows[index + 1 :]
    raise TableError(1, f"The header is missing. Above your rows, put: {','.join(HEADER)}")


def _headings(row: list[str]) -> list[str]:
    """Formatting a whole column turns its heading 2 into 2.00 or 200%."""
    return [f"{_number(cell):g}" if _number(cell) in DICE else cell.lower() for cell in row]


def _trimmed(row: list[str]) -> list[str]:
    cells = [cell.strip() for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _situation(line: int, seat: str, bet: str) -> tuple[Seat, int]:
    if seat.upper() not in Seat.__members__:
        raise TableError(line, f"The seat is {seat[:40]!r}. Write SB or BB, or delete this row.")
    if _number(bet) not in BETS:
        raise TableError(
            line, f"The bet is {bet[:40]!r}. Write a whole number from {BETS[0]} to {BETS[-1]}."
        )
    return Seat[seat.upper()], int(_number(bet))


def _chance(line: int, die: int, cell: str) -> float:
    chance = _WORDS.get(cell.lower(), _number(cell))
    if not 0 <= chance <= 1:
        raise TableError(
            line,
            f"The cell for die {die} is {repr(cell[:40]) if cell else 'empty'}. Write a "
            "probability from 0 to 1, like 0.25, or a percentage with its sign, like 25%.",
        )
    return chance


def _number(cell: str) -> float:
    try:
        return float(cell.removesuffix("%").replace(",", ".")) / (100 if cell.endswith("%") else 1)
    except ValueError:
        return math.nan


def _require_all_columns(line: int, header: list[str]) -> None:
    for name in HEADER:
        if header.count(name) != 1:
            raise TableError(
                line, f"The header needs one column called {name}. Make it: {','.join(HEADER)}"
            )


def _require_all_rows(lines: dict[tuple[Seat, int], int]) -> None:
    missing = [
        f"{seat.name},{bet}" for seat, bet in product(Seat, BETS) if (seat, bet) not in lines
    ]
    if missing:
        more = len(missing) - _MISSING_ROWS_NAMED
        named = " and ".join(missing[:_MISSING_ROWS_NAMED]) + (f" and {more} more" * (more > 0))
        raise TableError(
            max(lines.values(), default=1),
            f"The table ends, but a row is missing for {named}. Give one row for each seat and "
            f"each bet from {BETS[0]} to {BETS[-1]}.",
        )
