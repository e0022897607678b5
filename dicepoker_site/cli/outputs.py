"""Where a tournament's results go: a JSON file, a folder of reports, and the site."""

import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from dicepoker_site.cli.terminal import Refusal
from dicepoker_site.tournaments import published
from game.tournament import Results, TournamentError
from game.tournament.journal import Journal

# Standings for a large class take a while to compute: spend a twentieth of the time on them.
_PUBLISHING_SHARE = 0.05


class Outputs:
    """Making one tries out every path, so that no tournament is played for nothing."""

    def __init__(
        self, title: str, json_file: Path | None, folder: Path | None, publish: bool
    ) -> None:
        self._title = title
        self._json_file = json_file
        self._folder = folder
        self._publish = publish
        self._publish_again_at = 0.0
        if folder:
            _try_out(folder, _writable_folder)
        if json_file:
            _try_out(json_file, _writable_file)
        if publish:
            _try_out(published.folder(), _writable_folder)
        try:
            self.journal = Journal(folder) if folder else None
        except (OSError, TournamentError) as error:
            raise Refusal(str(error)) from error

    def update(self, results_so_far: Callable[[], Results]) -> None:
        started = time.monotonic()
        if self._publish and started >= self._publish_again_at:
            published.save(replace(results_so_far(), title=self._title))
            self._publish_again_at = started + (time.monotonic() - started) / _PUBLISHING_SHARE

    def finish(self, results: Results) -> None:
        results = replace(results, title=self._title)
        if self._json_file:
            self._json_file.write_text(results.to_json(), encoding="utf-8")
        if self._publish:
            published.save(results)
        if self._folder:
            # Only now, so that no worker process has to import Django.
            from dicepoker_site.tournaments.report import write_report

            write_report(results, self._folder)


def _try_out(path: Path, trial: Callable[[Path], None]) -> None:
    try:
        trial(path)
    except OSError as error:
        raise Refusal(f"Cannot write to {path}: {error.strerror}.") from error


def _writable_folder(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()


def _writable_file(file: Path) -> None:
    is_new = not (file.exists() or file.is_symlink())
    file.open("ab").close()
    if is_new:
        file.unlink()
