"""The manual's commands and examples run, and its links lead somewhere."""

import doctest
import importlib
import re
import shlex
import shutil
from pathlib import Path

import click
import pytest

from dicepoker_site.cli import main
from game.dice import exploitability
from tests.cli.running import dicepoker

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
TEXT = {page: page.read_text(encoding="utf-8") for page in PAGES}
MANUAL = "\n".join(TEXT.values())
COMMANDS = sorted(
    {line.strip() for line in re.findall(r"(?<![\w/])dicepoker ([a-z][^`#\n]*)", MANUAL)}
)
# The others need a server, a cluster, a worksheet, a package or the whole panel, and run in tests
# of their own.
NEEDS_MORE = " G$|HOST|--worksheet|--allow|--mark panel"
OFFLINE = [
    line for line in COMMANDS if re.match(f"(bots|new|check |tournament)(?!.*({NEEDS_MORE}))", line)
]

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", TEXT[page], re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def python_blocks(page):
    return re.findall(r"```python\n(.*?)```", TEXT[page], re.DOTALL)


@each_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", TEXT[page]):
        target = (page.parent / path).resolve() if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_index_lists_every_page():
    index = ROOT / "docs/README.md"
    listed = {index.parent / path for path in re.findall(r"\]\(([^)#]+)", TEXT[index])}
    assert listed == set(PAGES) - {index, ROOT / "README.md"}


@each_page
def test_python_examples_run(page):
    for block in python_blocks(page):
        if ">>>" in block:
            example = doctest.DocTestParser().get_doctest(block, {}, page.name, None, 0)
            assert doctest.DocTestRunner().run(example).failed == 0
        else:
            exec(block, {})


def test_the_example_of_a_new_bot_plays():
    names = {}
    exec(python_blocks(ROOT / "docs/how-to/add-a-bot-or-game.md")[0], names)
    assert 0 < exploitability(names["Cautious"]().strategy()) < 1


@pytest.mark.parametrize("line", COMMANDS)
def test_commands_and_their_options_exist(line):
    name, *words = shlex.split(line)
    known = {option for parameter in main.commands[name].params for option in parameter.opts}
    assert name == "manage" or {word for word in words if word.startswith("--")} <= known


@pytest.mark.parametrize("line", OFFLINE)
def test_offline_commands_run(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name, *words = shlex.split(line)
    if name != "new":
        shutil.make_archive("submissions", "zip", ROOT / "examples")
        for file in "my-bot.py", "older.py":
            shutil.copy(ROOT / "examples" / "threshold.py", file)
        shutil.copy(ROOT / "examples" / "spreadsheet.csv", "my_strategy.csv")
        if "--game" in words:
            game = words[words.index("--game") + 1]
            for file in [word for word in words if word.endswith((".py", ".csv"))]:
                Path(file).unlink(missing_ok=True)
                dicepoker("new", file, "--game", game)
    quickly = ["--hands", "4", "--jobs", "1", "--no-sandbox"] * (name in ("check", "tournament"))
    dicepoker(name, *words, *quickly, exit_code=0)


@pytest.mark.parametrize("name", main.commands)
def test_the_reference_lists_exactly_each_commands_options(name):
    [row] = re.findall(
        rf"^\| `{name}[` ][^|]*\|([^|]*)", TEXT[ROOT / "docs/reference/public-interface.md"], re.M
    )
    options = {
        each.opts[0] for each in main.commands[name].params if isinstance(each, click.Option)
    }
    assert set(re.findall(r"--[\w-]+", row)) == options


def test_every_benchmark_that_the_manual_names_can_be_imported():
    modules = sorted(set(re.findall(r"python -m (benchmarks\.\w+)", MANUAL)))
    assert modules
    for module in modules:
        importlib.import_module(module)
