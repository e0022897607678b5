"""The marks: one line per student for a spreadsheet, and the same for Canvas's gradebook."""

import math
from typing import Any

from bots.submissions.authors import Author
from dicepoker_site.tournaments.board import Board, Row
from dicepoker_site.tournaments.hand_ins import FULL_MARKS, Authors, hand_ins
from dicepoker_site.web import canvas, spreadsheets


def marks_csv(board: Board, pages: dict[str, str], authors: Authors) -> bytes:
    """`pages` has the feedback page of each entry that gets a line."""
    lines = [
        _line(row, author, pages[row.standing.name])
        for row in board.rows
        if row.standing.name in pages
        for author in authors.get(row.standing.name) or [Author("")]
    ]
    rows = (list(line.values()) for line in lines)
    return b"".join(spreadsheets.csv_chunks(list(lines[0]), rows))


def canvas_csv(board: Board, authors: Authors) -> bytes | None:
    """None if no student can be named to Canvas."""
    marks = {row.standing.name: row.mark for row in board.rows}
    # A student without a mark is left out, as an empty cell would erase their grade.
    marked = [
        (mark, author)
        for entry, author in hand_ins(authors, "canvas")
        if author.student_id and not author.is_anonymous and (mark := marks[entry]) is not None
    ]
    # Of one student's several entries, the best comes last and stays.
    students = {
        author.student_id: canvas.Student(author.name, [mark], user_id=author.student_id)
        for mark, author in sorted(marked)
    }
    if not students:
        return None
    return canvas.gradebook_csv([board.results.title], FULL_MARKS, sorted(students.values()))


def _line(row: Row, author: Author, page: str) -> dict[str, Any]:
    each = row.standing
    return {
        "name": each.name,
        "student": author.name,
        "file": each.file,
        "status": each.status,
        "mark": row.mark,
        "rank": each.rank,
        "best_rank": each.best_rank,
        "worst_rank": each.worst_rank,
        "mean": _figure(each.mean),
        "ci95": _figure(each.ci95),
        "exploitability": _figure(row.strategy.exploitability() if row.strategy else None),
        "reason": each.reason,
        "feedback": page,
        "student_id": author.student_id,
        "late": "yes" if author.is_late else "",
        "alias": each.alias,
        "flags": "; ".join(flag.summary for flag in each.flags),
        "panel_mean": _figure(each.panel.mean if each.panel else None),
        "panel_ci95": _figure(each.panel.ci95 if each.panel else None),
    }


def _figure(number: float | None) -> float | None:
    return None if number is None or number == math.inf else round(number or 0.0, 5)
