"""Layouts hold in a wide font, at the usual size and with the browser set to large text."""

import pytest

from tests.browser.pages import (
    DESKTOP,
    PHONE,
    crowded_text,
    decide,
    play_unseen,
    resign,
    sign_up,
    start_match,
    wait_for_socket,
)

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
LARGE_PHONE = PHONE | {"viewport": {"width": 390, "height": 844}}
OPEN_SECTIONS = "document.querySelectorAll('.card details').forEach((part) => (part.open = true))"
LONG_CAREER = "hands = 12345, chips = -12345, score = -6000, squares = 99999, rating = -0.5"


def test_no_text_is_split_cut_off_or_run_together(new_page, server):
    """One person plays, and looks at each page on every screen."""
    screens = [
        (new_page(device, text_scale=scale), scale)
        for device, scale in [(SMALL_PHONE, 1), (LARGE_PHONE, 1), (SMALL_PHONE, 1.5), (DESKTOP, 2)]
    ]
    page, faults = screens[0][0], []

    def check(path):
        for screen, scale in screens:
            screen.context.add_cookies(page.context.cookies())
            screen.goto(server.hall_url + path)
            assert screen.url == page.url
            font = f'{16 * scale:g}px / {24 * scale:g}px "DejaVu Sans"'
            assert screen.evaluate("getComputedStyle(document.body).font") == font
            screen.evaluate(OPEN_SECTIONS)
            if found := crowded_text(screen):
                faults.append((path, screen.viewport_size["width"], scale, found))
            if screen is not page:
                screen.goto("about:blank")  # or else it would follow the match, move by move

    for path in "/account/login/", "/account/sign-up/", "/lab/":
        check(path)
    start_match(page, server, "equilibrium")
    start_match(page, server, "modeler", "ranked")
    match = page.url.removeprefix(server.hall_url)
    for _ in range(6):
        decide(page, "#fold")
    resign(page)
    play_the_rest = page.get_by_role("button", name="Play the last")
    play_the_rest.wait_for()
    check(match)
    play_the_rest.click()
    page.wait_for_selector("#table")
    wait_for_socket(page)
    play_unseen(page, server, 94)
    player = f"(SELECT player_id FROM play_match WHERE id = {match.split('/')[2]})"
    server.query(f"UPDATE players_player SET nickname = 'Mellow Wombat 1' WHERE id = {player}")
    check("/leaderboard/dice/modeler/")
    server.query(f"UPDATE play_record SET {LONG_CAREER} WHERE player_id = {player}")
    sign_up(page, server, "wombat1")
    for path in "/", "/account/", "/matches/", "/leaderboard/", match, f"{match}review/":
        check(path)
    check(f"{match}guess/")
    for question in page.locator("fieldset").all():
        question.locator("input").last.check()
    page.get_by_role("button", name="Show the truth").click()
    page.wait_for_selector("#points")
    check(f"{match}guess/?answered")
    server.query(f"DELETE FROM play_record WHERE player_id = {player}")
    assert not faults, str(faults)


@pytest.mark.parametrize("scale", [1.5, 2])
def test_the_dice_table_holds_large_text_on_a_small_phone(new_page, server, scale):
    page = new_page(SMALL_PHONE, text_scale=scale)
    start_match(page, server, "aggressive")
    for _ in range(4):
        decide(page)
    assert crowded_text(page) == []


@pytest.mark.parametrize("is_setting", [True, False], ids=["browser setting", "user style sheet"])
def test_the_header_and_its_menu_hold_large_text(new_page, server, is_setting):
    page = new_page(PHONE, text_scale=1.5 if is_setting else 1)
    page.goto(server.hall_url)
    # Media queries follow the browser's setting, but not this.
    page.evaluate("document.documentElement.style.fontSize = '24px'")
    assert page.locator(".account").evaluate("(link) => link.scrollWidth <= link.clientWidth")
    page.get_by_role("button", name="Menu").tap()
    assert page.locator("#site-links").bounding_box()["x"] >= 0
