"""Take the manual's pictures again: `uv run python -m docs.pictures [FOLDER]`.

It needs Chromium on PATH. The pictures use the font Inter if it is installed (Debian: fonts-inter).
"""

import io
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.servers import Server

from .scenes import HOST, PICTURES, SITE, Scenes


@click.command()
@click.argument(
    "folder", type=click.Path(file_okay=False, path_type=Path), default=Path(__file__).parent
)
def main(folder: Path) -> None:
    """Play on a throw-away server, and write the manual's pictures into FOLDER."""
    folder.mkdir(parents=True, exist_ok=True)
    with open_scenes() as scenes:
        for name, take in PICTURES.items():
            save(take(scenes), file := folder / name)
            click.echo(f"{file}: {file.stat().st_size / 1000:.0f} KB")


@contextmanager
def open_scenes() -> Iterator[Scenes]:
    names = ("chromium", "chromium-browser", "google-chrome")
    chromium = next(filter(None, map(shutil.which, names)), None)
    if chromium is None:
        raise click.ClickException("There is no Chromium on PATH.")
    # Blank, so that a database or Redis of the caller's own is left alone.
    settings = {"DICEPOKER_PUBLIC_URL": SITE, "DATABASE_URL": "", "REDIS_URL": ""}
    with (
        TemporaryDirectory() as data,
        Server(Path(data), **settings) as server,
        sync_playwright() as playwright,
    ):
        arguments = [
            f"--host-resolver-rules=MAP {HOST} 127.0.0.1:{server.port}",
            "--no-proxy-server",
            "--disable-lcd-text",  # Its colored fringes suit one screen only.
            "--font-render-hinting=none",
        ]
        yield Scenes(server, playwright.chromium.launch(executable_path=chromium, args=arguments))


def save(screenshot: bytes, file: Path) -> None:
    """With a palette, which makes the file much smaller. Median cut keeps the felt smooth."""
    picture = Image.open(io.BytesIO(screenshot)).convert("RGB")
    picture.quantize(method=Image.Quantize.MEDIANCUT).save(file, optimize=True)


if __name__ == "__main__":
    main()
