"""Run `dicepoker` commands inside the test's own process."""

import json
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from unittest import mock

from click.testing import CliRunner

from dicepoker_site.cli import main


def dicepoker(*words, exit_code=0):
    """Threads stand in for worker processes, which take longer to start than a test to play."""
    cli = "dicepoker_site.cli"
    with (
        mock.patch.object(import_module(f"{cli}.tournament"), "local_pool", ThreadPoolExecutor),
        mock.patch.object(import_module(f"{cli}.check"), "local_pool", ThreadPoolExecutor),
    ):
        result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == exit_code, result.output
    return result


def read_json(file):
    def refuse(constant):
        raise ValueError(f"{constant} is not JSON")

    return json.loads(file.read_text(encoding="utf-8"), parse_constant=refuse)
