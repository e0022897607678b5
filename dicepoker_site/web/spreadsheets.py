"""CSV that opens correctly in Excel, where typed text never becomes a formula."""

import csv
import io
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from itertools import chain, islice

from asgiref.sync import sync_to_async
from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header

Row = Sequence[str | float | None]

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_ROWS_PER_CHUNK = 500


def csv_chunks(header: Row, rows: Iterable[Row]) -> Iterator[bytes]:
    """The file, piece by piece. Pass numbers as numbers, or a negative one turns into text."""
    # Excel reads UTF-8 only after this mark.
    yield "\N{BYTE ORDER MARK}".encode()
    remaining = chain([header], rows)
    while chunk := list(islice(remaining, _ROWS_PER_CHUNK)):
        text = io.StringIO()
        # Quotes keep a typed semicolon from starting a cell where that is Excel's separator.
        writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerows([_defused(cell) for cell in row] for row in chunk)
        yield text.getvalue().encode()


def csv_download(filename: str, header: Row, rows: Iterable[Row]) -> StreamingHttpResponse:
    chunks = csv_chunks(header, rows)

    # Under ASGI, Django would collect a plain iterator in memory before sending it.
    async def stream() -> AsyncIterator[bytes]:
        while chunk := await sync_to_async(lambda: next(chunks, b""))():
            yield chunk

    response = StreamingHttpResponse(stream(), content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    return response


def _defused(cell: str | float | None) -> str | float | None:
    if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS):
        return f"'{cell}"
    return cell
