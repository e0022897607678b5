"""Files that are sent while they are being written."""

from collections.abc import AsyncIterator, Iterator

from asgiref.sync import sync_to_async
from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header


def download(filename: str, content_type: str, chunks: Iterator[bytes]) -> StreamingHttpResponse:
    # Under ASGI, Django would collect a plain iterator in memory before sending it.
    async def stream() -> AsyncIterator[bytes]:
        while chunk := await sync_to_async(lambda: next(chunks, b""))():
            yield chunk

    response = StreamingHttpResponse(stream(), content_type=content_type)
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    return response
