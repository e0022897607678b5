"""The first release, from git's history, to measure against in the same run."""

import asyncio
import io
import subprocess
import sys
import zipfile
from pathlib import Path

from dicepoker_site.rehearsal.plan import Plan
from dicepoker_site.rehearsal.report import Report
from tests.servers import Server

COMMIT = "a9c538d"


class ReleasedServer(Server):  # type: ignore[misc]
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        source = folder / "source"
        archive = subprocess.check_output(["git", "archive", "--format=zip", COMMIT])
        zipfile.ZipFile(io.BytesIO(archive)).extractall(source)
        first_on_path = f"import sys; sys.path.insert(0, {str(source)!r})"
        self.program = [sys.executable, "-c", f"{first_on_path}; {Server.program[-1]}"]

    async def rehearse(self, plan: Plan, report: Report) -> None:
        """With its own simulated players, which know its pages. They fill in no report."""
        options = {"players": plan.players, "pause": plan.pause, "seconds": int(plan.seconds)}
        flags = [f"--{name}={value}" for name, value in options.items()]
        command = [*self.program, "rehearse", plan.url, *flags]
        crowd = await asyncio.create_subprocess_exec(*command, stdout=subprocess.DEVNULL)
        try:
            await crowd.wait()
        finally:
            crowd.kill()
            await crowd.wait()
