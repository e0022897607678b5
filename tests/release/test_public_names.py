"""A program or a deployment that was written for the release keeps working."""

import ast
import doctest
import inspect
import json
import os
import re
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path
from pkgutil import resolve_name

import click
import pytest
from django.core.management import get_commands

import bots
from tests.release.signatures import breaks, parse
from tests.release.stored import load, read

ROOT = Path(__file__).parents[2]
COMMANDS, BOTS = load("commands.json"), load("bots.json")
PACKAGE = distribution("dicepoker")


def command(name):
    main = PACKAGE.entry_points["dicepoker"].load()
    return main.get_command(click.Context(main), name)


def test_python_names_keep_their_signatures_and_values():
    for line in read("python.txt").splitlines():
        name, parameters, value = re.fullmatch(r"([\w.:]+)(?:\((.*)\)| = (.*))?", line).groups()
        found = resolve_name(name)
        if parameters is not None:
            assert breaks(parse(parameters), inspect.signature(found)) is None, line
        if value is not None:
            assert found == ast.literal_eval(value), line


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        ("a, b=1, *, c=2", True),
        ("a=0, b=1, c=2, d=3, **more", True),
        ("b, a=1, *, c=2", False),
        ("a, x=0, b=1, *, c=2", False),
        ("a, b, *, c=2", False),
        ("a, b=5, *, c=2", False),
        ("a, *, b=1, c=2", False),
        ("a, b=1", False),
        ("a, b=1, *, c=2, d", False),
    ],
)
def test_a_signature_may_grow_but_not_change(new, fits):
    assert (breaks(parse("a, b=1, *, c=2"), parse(new)) is None) == fits


def test_the_examples_in_its_manual_give_the_same_answers():
    examples = doctest.DocTestParser().get_doctest(read("examples.txt"), {}, "manual", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted
    assert not failed


@pytest.mark.parametrize("game", BOTS)
def test_games_keep_their_bots(game):
    assert set(BOTS[game]) <= set(bots.available(game))


@pytest.mark.parametrize("name", COMMANDS)
def test_commands_keep_their_arguments_and_options(name):
    usage = set()
    for each in command(name).params:
        if isinstance(each, click.Option):
            spellings = {f"{flag}{'' if each.is_flag else ' VALUE'}" for flag in each.opts}
        else:
            word = "ARGUMENT..." if each.nargs == -1 else "ARGUMENT"
            spellings = {word} if each.required else {word, f"[{word}]"}
        assert not each.required or spellings & set(COMMANDS[name]), f"{each.name} is now required"
        usage |= spellings
    assert set(COMMANDS[name]) <= usage


@pytest.mark.parametrize("name", ["bots", "tournament"])
def test_every_game_can_still_be_chosen(name):
    [option] = [each for each in command(name).params if "--game" in each.opts]
    assert [option.type.convert(game, option, None) for game in BOTS] == list(BOTS)


def test_a_deployment_finds_what_it_was_told_to_use():
    assert {"cluster", "server"} <= set(PACKAGE.metadata.get_all("Provides-Extra"))
    assert {"changepassword", "check", "createsuperuser", "migrate"} <= set(get_commands())
    assert get_commands()["runserver"].startswith("dicepoker_site")
    for file in "manage.py", "deploy/dicepoker@.service", "deploy/nginx.conf":
        assert (ROOT / file).is_file()


def test_the_asgi_application_follows_the_same_settings(tmp_path):
    redis = f"unix://{tmp_path.as_posix()}/redis"  # nothing connects to it
    environment = {
        "DJANGO_SETTINGS_MODULE": "dicepoker_site.settings",
        "DICEPOKER_DATA_DIR": str(tmp_path / "data"),
        "DICEPOKER_SECRET_KEY": "chosen",
        "DICEPOKER_DEBUG": "1",
        "DICEPOKER_PUBLIC_URL": "https://poker.example.edu",
        "DATABASE_URL": "sqlite:///chosen.sqlite3",
        "REDIS_URL": redis,
    }
    program = """
import json
from dicepoker_site.asgi import application
from django.conf import settings as s
print(json.dumps([
    callable(application), s.SECRET_KEY, s.DEBUG, s.ALLOWED_HOSTS, s.SESSION_COOKIE_SECURE,
    s.DATABASES["default"]["NAME"], s.CACHES["default"]["LOCATION"],
]))
"""
    printed = subprocess.check_output(
        [sys.executable, "-c", program], env=os.environ | environment, cwd=tmp_path
    )
    expected = [True, "chosen", True, ["poker.example.edu"], True, "chosen.sqlite3", redis]
    assert json.loads(printed) == expected
    assert (tmp_path / "data").is_dir()
