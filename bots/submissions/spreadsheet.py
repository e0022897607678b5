"""Rows and chances from a CSV file, however a spreadsheet saved it."""

import csv
import io
import math
from collections.abc import Callable, Iterator, Sequence

from bots.strategy_tables import TableError

_MISSING_ROWS_NAMED = 4
_LONGEST_QUOTE = 40
_Row = tuple[int, list[str]]


def read_rows(
    text: str,
    columns: Sequence[str],
    landmarks: set[str],
    heading: Callable[[str], str] = str.lower,
) -> Iterator[tuple[int, dict[str, str]]]:
    """The line number and the cells, by column, of each row below the header.

    The header is the first row with all the `landmarks`, once `heading` has tidied its cells.
    """
    for separator in ",;\t":
        rows = _split(text, separator)
        for index, (line, row) in enumerate(rows):
            header = [heading(cell) for cell in row]
            if landmarks.issubset(header):
                _require_columns(line, header, columns)
                return (
                    (line, _by_column(line, row, header))
                    for line, row in rows[index + 1 :]
                    if [heading(cell) for cell in row] != header
                )
    raise TableError(1, f"The header is missing. Above your rows, put: {','.join(columns)}")


def number(cell: str) -> float:
    """From 0.5, 0,5 or 50%. Anything else is NaN."""
    try:
        return float(cell.removesuffix("%").replace(",", ".")) / (100 if cell.endswith("%") else 1)
    except ValueError:
        return math.nan


def read_chance(line: int, label: str, cell: str, words: dict[str, float]) -> float:
    """`words` are what a cell may hold in place of a number."""
    chance = words.get(cell.lower(), number(cell))
    if not 0 <= chance <= 1:
        raise TableError(
            line,
            f"The cell for {label} is {quoted(cell) if cell else 'empty'}. Write a "
            "probability from 0 to 1, like 0.25, or a percentage with its sign, like 25%.",
        )
    return chance


def quoted(cell: str) -> str:
    return repr(cell[:_LONGEST_QUOTE])


class Checklist:
    """The rows that a table must have, each of them once."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._lines: dict[str, int] = {}

    def tick(self, line: int, name: str) -> None:
        if name in self._lines:
            raise TableError(line, f"{name} is also on line {self._lines[name]}. Keep one of them.")
        self._lines[name] = line

    def require_all(self, remedy: str) -> None:
        if missing := [name for name in self._names if name not in self._lines]:
            more = len(missing) - _MISSING_ROWS_NAMED
            named = " and ".join(missing[:_MISSING_ROWS_NAMED]) + f" and {more} more" * (more > 0)
            raise TableError(
                max(self._lines.values(), default=1),
                f"The table ends, but a row is missing for {named}. {remedy}",
            )


def _split(text: str, separator: str) -> list[_Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        return [(reader.line_num, cells) for row in reader if (cells := _trimmed(row))]
    except csv.Error as error:
        raise TableError(reader.line_num, f"This is not CSV ({error}). Save as CSV.") from error


def _trimmed(row: list[str]) -> list[str]:
    cells = [cell.removeprefix("\N{BYTE ORDER MARK}").strip() for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _require_columns(line: int, header: list[str], columns: Sequence[str]) -> None:
    for name in columns:
        if header.count(name) != 1:
            raise TableError(
                line, f"The header needs one column called {name}. Make it: {','.join(columns)}"
            )


def _by_column(line: int, row: list[str], header: list[str]) -> dict[str, str]:
    if len(row) > len(header):
        raise TableError(
            line,
            f"This row has {len(row)} cells, but the header has {len(header)}. Between "
            "commas, write decimals with a point, like 0.5.",
        )
    return dict.fromkeys(header, "") | dict(zip(header, row, strict=False))
