"""One file declares a game, and the whole site plays it with no other edit."""

import csv
import io
import re
import shlex
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    PHONE,
    assert_accessible,
    decide,
    play_to_the_end,
    resign,
    wait_for_socket,
)
from tests.browser.test_classroom import WALL, join, open_class, start_round, wait_for_round
from tests.servers import Server, scratch_database

ROOT = Path(__file__).parents[2]
FOLD, CALL = "#action-1", "#action-2"


class ToyServer(Server):
    program = (sys.executable, str(ROOT / "tests" / "toy" / "coin_game.py"))


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    with (
        scratch_database() as database,
        ToyServer(tmp_path_factory.mktemp("toy"), **database) as up,
    ):
        yield up
        assert "Traceback" not in up.log, up.log[-3000:]


def test_its_table_and_its_review(toy, new_page):
    page = new_page(PHONE)
    page.goto(f"{toy.hall_url}/play/coin/")
    page.get_by_role("radio", name="Ranked").check()
    page.get_by_role("button", name="liar").click()
    page.wait_for_url("**/matches/*/")
    wait_for_socket(page)
    expect(page.locator("#table")).to_contain_text("It bets. Call, or fold?")
    for button in FOLD, CALL, CALL:
        decide(page, button)
    assert_accessible(page)
    resign(page)
    # Against the liar a call breaks even, and each of the two folds cost 1.
    expect(page.locator("#score")).to_contain_text("you lose 0.50")

    page.get_by_role("link", name="Review the match").click()
    expect(page.locator("#earned")).to_have_text("−2.0")
    expect(page.locator(".comparisons .bars dd")).to_have_text(["50%", "67%", "100%"])
    page.locator(".retry").get_by_role("button", name="Fold").click()
    expect(page.locator(".answer")).to_contain_text("Better to call. A call averages 0.00 chips.")
    assert_accessible(page)
    page.goto(f"{toy.hall_url}/leaderboard/coin/")
    expect(page.get_by_text("You have 4 of the 100 hands")).to_be_visible()


def test_a_class_round(toy, new_page):
    console, wall = new_page(), new_page(WALL)
    link = open_class(console, toy)
    wall.goto(f"{console.url}projector/")
    phones = [join(new_page(PHONE), link, name) for name in ("Ada", "Bo", "Cy")]
    start_round(console, "liar", "coin")
    for phone, button in zip(phones, (CALL, FOLD, FOLD), strict=True):
        wait_for_round(phone, 1)
        play_to_the_end(phone, lambda page, button=button: button)
    console.get_by_role("button", name="End round 1").click()
    for phone in phones:
        expect(phone.get_by_role("link", name="Review round 1")).to_be_visible()
    console.get_by_role("button", name="Reveal how the class plays").click()
    expect(wall.locator(".rates span")).to_contain_text("It bets. Call, or fold?")
    expect(wall.locator(".rates b")).to_have_text("33")
    console.get_by_role("link", name="Grades").click()
    with console.expect_download() as download:
        console.locator("[href$='gradebook.csv']").click()
    grades = csv.DictReader(io.StringIO(download.value.path().read_text(encoding="utf-8-sig")))
    assert {row["name"]: float(row["luck-adjusted score"]) for row in grades} == {
        "Ada": 0,
        "Bo": -1,
        "Cy": -1,
    }


def test_the_manuals_tournament_is_shown_on_the_site(toy, new_page, tmp_path):
    manual = (ROOT / "docs/how-to/add-a-bot-or-game.md").read_text(encoding="utf-8")
    [words] = re.findall(r"tests/toy/coin_game\.py (tournament .*)", manual)
    played = toy.run(*shlex.split(words), cwd=tmp_path)
    assert played.returncode == 0, played.stderr
    page = new_page()
    page.goto(f"{toy.hall_url}/tournaments/")
    expect(page.locator("main")).to_contain_text("Coin poker")
    page.goto(f"{toy.hall_url}/tournaments/coin/")
    page.get_by_role("link", name="liar").first.click()
    expect(page.locator("main")).to_contain_text("Against each opponent")
    expect(page.get_by_text("Play against it")).to_have_count(0)
