"""One line a submission, for a spreadsheet."""

from pathlib import PurePosixPath

from bots.submissions.intake.exports import student_of
from dicepoker_site.tournaments.board import Board, Row
from dicepoker_site.web import spreadsheets

HEADER = [
    "name",
    "student",
    "file",
    "status",
    "mark",
    "rank",
    "best_rank",
    "worst_rank",
    "mean",
    "ci95",
    "exploitability",
    "reason",
    "feedback",
]


def marks_csv(board: Board, pages: dict[str, str]) -> bytes:
    """`pages` has the feedback page of each entry that gets a line."""
    rows = (
        _line(row, pages[row.standing.name]) for row in board.rows if row.standing.name in pages
    )
    return b"".join(spreadsheets.csv_chunks(HEADER, rows))


def mark(row: Row) -> float | None:
    """The percentage of working entries that are not clearly better. Luck costs no marks."""
    if row.standing.best_rank is None:
        return 0
    if not row.has_score:
        return None
    return round(100 * (1 - (row.standing.best_rank - 1) / len(row.board.ranked)), 1)


def _line(row: Row, page: str) -> spreadsheets.Row:
    each = row.standing
    figures = (each.mean, each.ci95, row.strategy.exploitability() if row.strategy else None)
    student = student_of(PurePosixPath(each.file))
    return [
        each.name,
        student.name if student else "",
        each.file,
        each.status,
        mark(row),
        each.rank,
        each.best_rank,
        each.worst_rank,
        *(None if x in (None, float("inf")) else round(x or 0.0, 5) for x in figures),
        each.reason,
        page,
    ]
