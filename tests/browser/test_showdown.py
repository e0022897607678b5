"""How a dice hand ends on the screen, and the guided start."""

import re

import pytest
from playwright.sync_api import expect

from dicepoker_site.games.dice.guide.lessons import LESSONS
from tests.browser.pages import (
    PHONE,
    assert_accessible,
    crowded_text,
    decide,
    play_unseen,
    prompt_number,
    skip_guard,
    start_match,
    wait_for_socket,
)

SIDEWAYS = PHONE | {"viewport": {"width": 667, "height": 375}}


def stop_the_clock(page):
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)


@pytest.fixture
def at_a_showdown(new_page, server):
    """Time stands still, from just before the answer to a bet that the bot always calls."""

    def open_table(reduced_motion="no-preference"):
        page = new_page(PHONE, reduced_motion=reduced_motion)
        page.clock.install()
        start_match(page, server, "aggressive")
        stop_the_clock(page)
        page.tap("#play")
        expect(page.locator(".beat")).to_be_visible()
        return page

    return open_table


def test_the_die_turns_over_where_it_lay_and_a_sentence_tells_the_result(at_a_showdown):
    page = at_a_showdown(reduced_motion="reduce")
    assert page.evaluate("document.getAnimations().length") == 0
    yours, its = page.locator(".beat .die").all()
    assert its.bounding_box() == page.locator(".deal .die").last.bounding_box()
    die, shown = (int(one.get_attribute("data-face")) for one in (yours, its))
    expect(page.locator("#hands")).to_have_text("0")  # The tally waits for the die to turn.
    page.clock.run_for(400)
    chips = abs(int(page.inner_text("#chips").replace("−", "-")))
    sentence = {
        1: f"Your {die} beats its {shown}. You win {chips}.",
        0: f"You both have a {die}. It is a tie.",
        -1: f"Its {shown} beats your {die}. You lose {chips}.",
    }[(die > shown) - (die < shown)]
    expect(page.locator(".beat .question")).to_have_text(sentence)
    heard = page.text_content("#announcer")
    assert heard.startswith(sentence)
    assert heard.endswith("Call, or fold?")

    page.clock.run_for(600)
    expect(page.locator(".beat")).to_have_count(0)
    expect(page.locator(".reveals")).to_have_text(sentence)


@pytest.mark.parametrize("way", ["button", "felt", "c", "f", "Enter", "Space"])
def test_skipping_twice_in_a_hurry_plays_nothing(at_a_showdown, way):
    page = at_a_showdown()
    box = page.locator("#play" if way == "button" else ".stage").bounding_box()

    def skip():
        if way in ("button", "felt"):
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        else:
            page.keyboard.press(way)

    skip()  # as the second half of a double tap
    assert page.locator(".beat").count() == 1
    page.clock.run_for(400)
    skip()
    assert page.locator(".beat").count() == 0
    page.clock.run_for(200)
    skip()
    page.reload()
    assert prompt_number(page) == 2


def test_a_tap_that_comes_just_too_late_to_skip_plays_nothing(at_a_showdown):
    page = at_a_showdown()
    page.clock.run_for(1200)
    page.tap("#play")
    page.reload()
    assert prompt_number(page) == 2


def test_a_hand_that_the_bot_folds_first_has_a_beat_of_its_own(new_page, server):
    page = new_page()
    page.clock.install()
    start_match(page, server, "rock")
    stop_the_clock(page)
    while page.locator(".reveals p").count() < 2:
        page.clock.run_for(2000)
        answered = prompt_number(page)
        page.click("#fold")
        expect(page.locator("#table")).to_have_attribute("data-version", str(answered + 1))
    expect(page.locator(".beat .question")).to_have_text("You fold. You lose 1.")
    page.clock.run_for(700)
    expect(page.locator(".beat .question")).to_have_text("It folds first. You win 1.")
    page.clock.run_for(700)
    expect(page.locator(".beat")).to_have_count(0)


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_the_modeler_speaks_on_a_phones_first_screen(new_page, server, device):
    page = new_page(device)
    start_match(page, server, "modeler")
    expect(page.locator("#speech")).to_contain_text("I am watching")
    place = page.locator("#play").bounding_box()
    play_unseen(page, server, 39)
    decide(page)
    expect(page.locator("#speech")).to_contain_text(re.compile("You (bet every hand|call all)"))
    expect(page.locator("#speech")).to_be_in_viewport(ratio=1)
    assert page.locator("#play").bounding_box() == pytest.approx(place, abs=1)

    page.get_by_role("button", name="Rules").tap()
    expect(page.get_by_text("the higher die wins the bet")).to_be_in_viewport()
    assert_accessible(page)


@pytest.mark.parametrize("button", ["Rules", "End match"])
def test_keys_play_nothing_behind_a_dialog(new_page, server, button):
    page = new_page()
    start_match(page, server, "mystery")
    page.get_by_text(button, exact=True).click()
    for key in "ff":
        skip_guard(page)
        page.keyboard.press(key)
    page.keyboard.press("Escape")
    expect(page.locator(":popover-open, .confirm[open]")).to_have_count(0)
    page.reload()
    assert prompt_number(page) == 1


def test_the_guided_start_teaches_by_playing_and_leads_to_a_match(new_page, server):
    page = new_page(PHONE)
    page.goto(server.hall_url)
    page.get_by_role("button", name="Learn by playing").tap()
    page.wait_for_url("**/matches/*/")
    wait_for_socket(page)
    place = page.locator("#play").bounding_box()
    for lesson, plays in zip(LESSONS, [True, False, True, True, False, True], strict=True):
        expect(page.locator(".deal .lesson")).to_contain_text(lesson.advice)
        assert crowded_text(page) == []
        assert page.locator("#play").bounding_box() == place
        skip_guard(page)
        page.tap("#play" if plays else "#fold")
        reply = lesson.if_played if plays else lesson.if_folded
        expect(page.locator(".beat .lesson")).to_contain_text(reply)
        expect(page.locator("#announcer")).to_contain_text(reply)
        expect(page.get_by_role("button", name="Next")).to_be_focused()
        skip_guard(page)
        page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="That is the whole game.")).to_be_visible()
    assert_accessible(page)
    skip_guard(page)
    page.get_by_role("button", name="Play The Rock").tap()
    expect(page.locator("h1")).to_have_text("You against The Rock Practice")
