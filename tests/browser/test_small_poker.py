"""Kuhn and Leduc in Chromium: the table, the review, and a class that moves on from dice."""

import json

from playwright.sync_api import expect

from tests.browser.pages import (
    DESKTOP,
    PHONE,
    assert_accessible,
    crowded_text,
    decide,
    join,
    play_to_the_end,
    prompt_number,
    skip_guard,
    wait_for_socket,
)
from tests.browser.test_classroom import (
    WALL,
    assert_fits,
    command,
    open_class,
    start_round,
    wait_for_round,
)


def sit_down(page, server, game, bot, *cards):
    """From the Cards page to a practice table, whose hands after the first are these."""
    page.goto(f"{server.hall_url}/cards/")
    page.get_by_role("link", name=f"{game} poker").click()
    page.click(f"[name=bot][value={bot}]")
    page.wait_for_url("**/matches/*/")
    wait_for_socket(page)
    while not page.locator("#next").count():
        decide(page)
    # A new prompt makes the server read the match again.
    deals = json.dumps([None, *([each, [0.5] * 4] for each in cards)])
    server.query(
        f"UPDATE play_match SET deals = '{deals}', hand_limit = {len(cards) + 1}, "
        f"prompt = prompt + 1 WHERE id = {page.url.split('/')[-2]}"
    )
    page.reload()
    wait_for_socket(page)


def press_key(page, key):
    answered = prompt_number(page)
    skip_guard(page)
    page.keyboard.press(key)
    expect(page.locator("#table")).not_to_have_attribute("data-version", str(answered))


def test_kuhn_by_keyboard_from_the_lobby_to_the_review(server, new_page):
    page = new_page(DESKTOP)
    sit_down(page, server, "Kuhn", "aggressive", "KQ", "KJ")
    press_key(page, "n")
    expect(page.locator(".theirs .rank-card")).to_have_attribute("aria-label", "hidden card")
    expect(page.locator("#raise")).to_be_disabled()
    page.get_by_text("Hint", exact=True).click()
    expect(page.locator("#hint")).to_contain_text("folds 67% and calls 33%")
    assert_accessible(page)
    page.focus("#play")
    press_key(page, "c")
    expect(page.locator(".theirs .rank-card")).to_have_attribute("aria-label", "king")
    expect(page.locator(".call-out")).to_have_text("Its king beats your queen. You lose 2.")
    expect(page.locator("#announcer")).to_contain_text("Its king beats your queen.")
    expect(page.locator("#next")).to_be_focused()
    for key in "Enter", "c", "f":
        press_key(page, key)
    skip_guard(page)
    page.click("#finish")

    page.get_by_role("link", name="Review the match").click()
    retry = page.locator(".retry", has_text="You hold a king. You check, it bets 1.")
    retry.get_by_role("button", name="Call").click()
    expect(retry.locator(".answer")).to_contain_text("Yes: call. A call averages +2.00 chips.")
    assert_accessible(page)


def test_leduc_on_a_phone_keeps_its_buttons_in_place_and_is_reviewed(server, new_page):
    page = new_page(PHONE, color_scheme="dark")
    sit_down(page, server, "Leduc", "aggressive", "JKJ", "KQQ")
    places = set()
    # The two longest hands that there are.
    for button in "next", "raise", "raise", "next", "play", "raise", "play", "raise":
        decide(page, f"#{button}")
        places.add(tuple(page.locator(".actions").bounding_box().values()))
        places.add(tuple(page.locator(".small-felt").bounding_box().values()))
        assert not crowded_text(page)
    assert len(places) == 2
    expect(page.locator(".call-out")).to_have_text(
        "Its pair of queens beats your king. You lose 13."
    )
    expect(page.locator(".center .rank-card")).to_have_attribute("aria-label", "queen")
    expect(page.locator("#finish")).to_be_in_viewport(ratio=1)
    assert_accessible(page)

    page.goto(f"{page.url}review/")
    expect(page.locator("#accuracy")).to_be_visible()
    expect(page.locator(".comparisons")).to_contain_text("Raising with a middle hand")
    assert not crowded_text(page)


def test_the_drill_of_the_longest_hand_fits_a_phone(server, new_page):
    page = new_page(PHONE)
    sit_down(page, server, "Leduc", "aggressive", "JKJ", "QKQ")
    for button in "next", "raise", "raise", "next", "play", "raise", "play", "fold":
        decide(page, f"#{button}")
    page.goto(f"{server.hall_url}/progress/")
    page.get_by_role("button", name="Drill").click()
    expect(page.locator(".felt h2")).to_contain_text("The board is a queen.")
    expect(page.locator(".retry-actions")).to_be_in_viewport(ratio=1)
    assert not crowded_text(page)


def test_the_modeler_speaks_and_shows_its_mind_in_large_text(server, new_page):
    page = new_page(PHONE, text_scale=2)
    page.goto(f"{server.hall_url}/play/leduc/")
    assert not crowded_text(page)
    assert_accessible(page)
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator("#speech")).to_contain_text("I am watching how you play.")
    page.get_by_text("Hint", exact=True).click()
    page.get_by_text("Look inside its head").click()
    expect(page.locator("#read-maps table")).to_have_count(4)
    assert not crowded_text(page)


def test_a_phone_goes_from_dice_to_kuhn_without_a_page_load(server, new_page):
    console, wall = new_page(), new_page(WALL)
    phone = join(new_page(PHONE), open_class(console, server), "Ada")
    wall.goto(f"{console.url}projector/")
    phone.evaluate("window.isSamePage = true")
    start_round(console, "aggressive")
    wait_for_round(phone, 1)
    decide(phone)
    command(console, "End round 1")
    start_round(console, "caller", "kuhn", hands=2)
    wait_for_round(phone, 2)
    assert phone.locator(".own .rank-card").bounding_box()["width"] > 60
    play_to_the_end(phone, lambda page: "#play, #next")
    expect(wall.locator(".showdowns .rank-card")).to_have_count(4)
    command(console, "End round 2")
    phone.get_by_role("link", name="Review round 2").click()
    expect(phone.get_by_text("Where does the equilibrium come from?")).to_be_visible()
    assert phone.evaluate("window.isSamePage")
    command(console, "Reveal how the class plays")
    expect(wall.locator(".rates b")).to_have_text(["–"] * 6)
    assert_fits(wall.locator(".screen:visible"))
