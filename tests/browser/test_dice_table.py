import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    PHONE,
    decide,
    play_to_the_end,
    prompt_number,
    skip_guard,
    start_match,
    wait_for_socket,
)

# Waits in the page for the next prompt and clicks at once, so a slow machine cannot be late.
CLICK_TWICE = """() => new Promise((done) => {
  const start = performance.now();
  const click = () => document.getElementById("play").click();
  document.getElementById("table").addEventListener("live:updated", () => setTimeout(() => {
    performance.now = () => start + 120;
    done(click());
  }), { once: true });
  performance.now = () => start;
  click();
})"""


def situation(page):
    return page.locator(".deal .versus").inner_html()


def sent_frames(page):
    frames = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: frames.append(frame)))
    return frames


def test_a_whole_match_on_a_phone_changes_the_leaderboard_in_another_browser(new_page, own_server):
    watcher, phone = new_page(), new_page(PHONE)
    watcher.goto(f"{own_server.hall_url}/leaderboard/dice/rock/")
    expect(watcher.get_by_text("Nobody is ranked")).to_be_visible()
    frames = sent_frames(phone)
    start_match(phone, own_server, "rock", "ranked")
    assert not phone.evaluate("isSecureContext")
    place = phone.locator("#play").bounding_box()
    assert place["y"] + place["height"] < PHONE["viewport"]["height"]

    def in_the_same_place(page):
        assert page.locator("#play").bounding_box() == place
        return "#play"

    play_to_the_end(phone, in_the_same_place)
    assert len(frames) >= 50
    expect(phone.locator("#finish")).to_be_focused()
    skip_guard(phone)
    phone.tap("#finish")
    score = re.search(r"\d\.\d\d", phone.inner_text("#score"))[0]
    row = watcher.locator("tr", has_text=phone.inner_text(".account"))
    expect(row).to_contain_text(score)
    expect(watcher.locator("#all-hands")).to_have_text("100")


def test_two_clicks_120_ms_apart_play_one_hand(new_page, server):
    page = new_page(reduced_motion="no-preference")
    frames = sent_frames(page)
    start_match(page, server, "aggressive")
    skip_guard(page)
    page.evaluate(CLICK_TWICE)
    page.reload()
    expect(page.locator("#hands")).to_have_text("1")
    assert len([frame for frame in frames if "action" in frame]) == 1


def test_keys_play_but_a_held_key_does_not(new_page, server):
    page = new_page()
    start_match(page, server, "aggressive")
    for hands, key in enumerate("bCf", start=1):
        expect(page.locator(".beat")).to_have_count(0)
        skip_guard(page)
        page.keyboard.up("c")
        page.keyboard.down(key)
        expect(page.locator("#hands")).to_have_text(str(hands))
    expect(page.locator(".beat")).to_have_count(0)
    skip_guard(page)
    page.keyboard.down("f")  # It is still down, so this is a repeat.
    page.keyboard.press("c")
    expect(page.locator("#hands")).to_have_text("4")
    expect(page.locator(".reveals")).to_contain_text(re.compile("beats|both have"))


def test_a_restart_mid_hand_keeps_the_deal_and_play_goes_on(new_page, own_server):
    page = new_page()
    start_match(page, own_server, "modeler")
    decide(page)
    before = situation(page)
    own_server.kill()
    expect(page.locator("#notice")).to_contain_text("offline")
    own_server.start()
    wait_for_socket(page)
    expect(page.locator("#notice")).to_be_empty()
    assert situation(page) == before
    decide(page)
    assert prompt_number(page) == 3


@pytest.mark.parametrize("outage", ["network", "server"])
def test_a_move_tapped_offline_shows_as_being_sent_and_is_played_once(new_page, own_server, outage):
    page = new_page()
    start_match(page, own_server, "aggressive")
    page.context.set_offline(True) if outage == "network" else own_server.kill()
    skip_guard(page)
    page.click("#fold")
    expect(page.locator("#notice")).to_contain_text("Sending your move")
    expect(page.locator("#play")).to_be_disabled()
    page.keyboard.press("b")
    page.context.set_offline(False) if outage == "network" else own_server.start()
    expect(page.locator(".recent li")).to_have_text(re.compile("You fold"))
    expect(page.locator("#notice")).to_be_empty()
    expect(page.locator("#play")).to_be_enabled()
    assert prompt_number(page) == 2


def test_a_move_lost_in_a_dead_socket_is_played_once_over_http(new_page, server):
    page = new_page()

    def swallow_moves(route):
        route.connect_to_server()
        route.on_message(lambda message: None)

    page.route_web_socket("**/ws/**", swallow_moves)
    page.clock.install()
    start_match(page, server, "aggressive")
    page.clock.fast_forward(1000)
    page.click("#fold")
    page.clock.fast_forward(5000)
    expect(page.locator("#hands")).to_have_text("1")
    page.reload()
    expect(page.locator("#hands")).to_have_text("1")


def test_a_network_that_blocks_sockets_still_plays(new_page, server):
    page = new_page()
    page.route_web_socket("**/ws/**", lambda route: route.close())
    page.goto(server.hall_url)
    page.get_by_role("button", name="Play", exact=True).click()
    page.wait_for_url("**/matches/*/")
    decide(page)
    decide(page)
    assert prompt_number(page) == 3
