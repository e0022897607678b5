"""A student's phone keeps one page and one socket for the whole lecture."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    PHONE,
    assert_accessible,
    decide,
    join,
    play_to_the_end,
    prompt_number,
    skip_guard,
    wait_for_socket,
    without_sockets,
)
from tests.classes import Lecturer

LOOKS = """() => [...document.querySelectorAll("main *")].map((each) => {
  if (!each.checkVisibility()) return "";
  const { color, background, font } = getComputedStyle(each);
  const { width, height } = each.getBoundingClientRect();
  return [each.tagName, Math.round(width), Math.round(height), color, background, font].join(" ");
})"""


@pytest.fixture
def lecturer(server):
    return Lecturer(server)


def seat(page, server, lecturer):
    """Joins, and from then on notes each page that the phone loads and each socket it opens."""
    page.sockets = []
    page.on("websocket", lambda socket: page.sockets.append(socket))
    join(page, f"{server.hall_url}/join/{lecturer.code}/", "Ada")
    page.wait_for_load_state()
    page.loads = []
    page.on("domcontentloaded", lambda: page.loads.append(page.url))
    return page


def expect_round(phone, number):
    expect(phone.locator("h1 .badge")).to_have_text(f"Round {number}")


def finish_and_review(phone):
    play_to_the_end(phone)
    skip_guard(phone)
    phone.tap("#finish")
    phone.get_by_text("Review the match").tap()
    expect(phone).to_have_title("Review against The Bull · Dice Poker")


@pytest.mark.parametrize("is_blocked", [False, True], ids=["open", "blocked"])
def test_from_lobby_to_round_to_review_to_the_next_round(new_page, server, lecturer, is_blocked):
    page = new_page(PHONE)
    phone = seat(without_sockets(page) if is_blocked else page, server, lecturer)
    home = phone.url
    phone.get_by_text("Practice while you wait").tap()
    decide(phone)

    lecturer.start_round("aggressive", hands=4)
    expect_round(phone, 1)
    assert_accessible(phone)
    lecturer.do("round", number=1, state="paused")
    expect(phone.locator("#table")).to_contain_text("Paused.")
    lecturer.do("round", number=1, state="open")
    finish_and_review(phone)
    assert phone.url.endswith("/review/")
    assert_accessible(phone)

    lecturer.start_round("modeler", hands=4, number=2)
    expect_round(phone, 2)
    assert phone.url == home
    decide(phone, "#fold")
    lecturer.do("round", number=2, state="closed")
    expect(phone.get_by_text("Well played, Ada")).to_be_visible()
    phone.get_by_text("Review round 1").tap()
    expect(phone.get_by_text("Back to your class")).to_be_visible()
    phone.go_back()
    expect(phone.get_by_text("Review round 2")).to_be_visible()

    assert phone.loads == []
    assert is_blocked or len(phone.sockets) == 1


def test_a_review_looks_the_same_as_when_it_is_loaded_whole(new_page, server, lecturer):
    lecturer.start_round("aggressive", hands=8)
    phone = seat(new_page(PHONE), server, lecturer)
    finish_and_review(phone)
    swapped_in = list(filter(None, phone.evaluate(LOOKS)))
    phone.reload()
    assert swapped_in == list(filter(None, phone.evaluate(LOOKS)))

    # That page has no table's scripts, so it loads the next round.
    wait_for_socket(phone)
    lecturer.start_round("rock", number=2)
    expect_round(phone, 2)
    decide(phone)


def test_a_link_out_of_the_class_loads_its_page(new_page, server, lecturer):
    lecturer.start_round("aggressive", hands=1)
    phone = seat(new_page(PHONE), server, lecturer)
    play_to_the_end(phone)
    skip_guard(phone)
    phone.tap("#finish")
    fetched = []
    phone.on("request", lambda it: it.resource_type == "fetch" and fetched.append(it.url))
    with phone.expect_download() as download:
        phone.get_by_text("Download the hands").tap()
    assert download.value.suggested_filename.endswith(".csv")
    phone.get_by_text("Back to your class").tap()
    phone.get_by_text("Move your own seat here").tap()
    expect(phone.get_by_role("button", name="Move my seat")).to_be_visible()
    assert phone.loads == [phone.url]
    assert not [url for url in fetched if url.endswith((".csv", "/recover/"))]


def test_a_move_made_offline_is_not_played_in_the_next_round(new_page, server, lecturer):
    lecturer.start_round("aggressive")
    phone = seat(new_page(PHONE), server, lecturer)
    wait_for_socket(phone)
    server.kill()
    skip_guard(phone)
    phone.tap("#fold")
    phone.context.set_offline(True)
    server.start()
    lecturer.start_round("aggressive", number=2)
    phone.context.set_offline(False)
    expect_round(phone, 2)
    wait_for_socket(phone)
    assert prompt_number(phone) == 1
    decide(phone)
    expect(phone.locator("#hands")).to_have_text("1 of 40")
    assert phone.loads == []


def test_a_new_name_shows_in_the_header(new_page, server, lecturer):
    phone = seat(new_page(PHONE), server, lecturer)
    seat_id = phone.get_attribute("body", "ws-connect").split("/")[-2]
    lecturer.post(f"{lecturer.console}students/{seat_id}/", name="<b>Bo")
    expect(phone.locator("header .account")).to_have_text("<b>Bo")
    assert phone.loads == []


def test_a_socket_that_falls_silent_is_replaced_once(new_page, server, lecturer):
    """As after a phone has slept. htmx alone would go on sending into it."""
    lecturer.start_round("aggressive")
    phone = seat(new_page(PHONE), server, lecturer)
    wait_for_socket(phone)
    phone.evaluate("""() => {
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = () => (WebSocket.prototype.send = send);
    }""")
    decide(phone)
    wait_for_socket(phone)
    decide(phone)
    expect(phone.locator("#hands")).to_have_text("2 of 40")
    assert [socket.is_closed() for socket in phone.sockets] == [True, False]


def test_back_works_after_a_review_was_loaded_whole(new_page, server, lecturer):
    lecturer.start_round("aggressive", hands=1)
    phone = seat(new_page(PHONE), server, lecturer)
    finish_and_review(phone)
    phone.reload()
    phone.go_back()
    expect(phone).to_have_title("Result against The Bull · Dice Poker")
    phone.go_back()
    expect(phone.get_by_text("Well played, Ada")).to_be_visible()


def test_back_from_a_new_round_says_that_it_is_on(new_page, server, lecturer):
    lecturer.start_round("aggressive", hands=1)
    phone = seat(new_page(PHONE), server, lecturer)
    finish_and_review(phone)
    lecturer.start_round("rock", number=2)
    expect_round(phone, 2)
    phone.go_back()
    expect(phone.locator(".callout.success")).to_contain_text("Round 2 of")
    phone.get_by_text("Back to your class").tap()
    expect_round(phone, 2)


def test_a_slow_link_says_so_and_a_failed_one_keeps_the_page(new_page, server, lecturer):
    phone, asked = seat(new_page(PHONE), server, lecturer), []
    phone.route("**/practice/", lambda route: asked.append(route))
    for _ in range(2):
        phone.get_by_text("Practice while you wait").tap()
        expect(phone.locator("#notice")).to_have_text("Loading…")
    assert len(asked) == 1
    asked[0].abort()
    expect(phone.locator("#notice")).to_contain_text("could not be loaded")
    lecturer.start_round("aggressive")
    expect_round(phone, 1)
    assert phone.loads == []


def test_back_returns_to_the_same_place_on_the_page(new_page, server, lecturer):
    phone = seat(new_page(PHONE), server, lecturer)
    phone.set_viewport_size({"width": 390, "height": 400})
    phone.evaluate("scrollTo(0, 120)")
    phone.get_by_text("Practice while you wait").dispatch_event("click")
    expect(phone.locator("#table")).to_be_visible()
    phone.go_back()
    expect(phone.get_by_text("You're in, Ada")).to_be_visible()
    assert phone.evaluate("scrollY") == 120
