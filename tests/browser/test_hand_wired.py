import re

from playwright.sync_api import expect

from tests.browser.card_pages import call_to_showdown, sit_down, skip_ahead
from tests.browser.pages import PHONE, assert_accessible, wait_for_socket

VERDICTS = {"checks": "It checks", "calls": "It calls", "bets": "It bets", "raises": "It raises"}


def test_the_replayer_explains_a_played_decision(new_page, server):
    page = new_page()
    sit_down(page, server, "limit-holdem", bot="hand-wired")
    skip_ahead(page)
    call_to_showdown(page)
    page.goto(f"{page.url}hands/")
    page.get_by_role("link", name=re.compile("showdown|Shared")).first.click()
    why = page.get_by_role("link", name="Why?").last
    deed = why.get_attribute("aria-label").split()[2].rstrip(".")
    why.click()
    expect(page.locator("#verdict")).to_have_text(VERDICTS[deed])
    expect(page.locator(".unit", has_text="category: ")).to_have_count(1)
    assert_accessible(page)


def test_anyone_can_pick_cards_and_watch_on_a_phone(new_page, server):
    page = new_page(PHONE, color_scheme="dark")
    page.goto(f"{server.hall_url}/cards/")
    page.get_by_role("link", name="see it think").click()
    deck = page.locator("#deck")
    deck.get_by_role("button", name="queen of spades").tap()
    expect(page.locator("#answer")).to_contain_text("Its hand needs 2 cards, not 1.")
    deck.get_by_role("button", name="queen of diamonds").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator(".unit", has_text="set of kings")).to_be_visible()
    expect(page.locator("#glance")).to_have_text("It raises")
    assert_accessible(page)
    page.reload()
    expect(page.get_by_label("Its cards")).to_have_value("Ks Kd")


def test_typing_keeps_its_focus_and_a_failure_is_said(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/network/")
    pot = page.get_by_label("Pot", exact=True)
    pot.fill("0")
    expect(page.locator("#answer")).to_contain_text("Pot: Ensure this value")
    expect(page.locator("#glance")).to_have_text("Not a hand yet")
    expect(pot).to_be_focused()
    page.route("**/update/*", lambda route: route.abort())
    pot.fill("200")
    expect(page.locator("#glance")).to_have_text("No answer from the server")


def test_play_against_it_seats_the_network_and_its_table_leads_to_why(new_page, server):
    page = new_page(PHONE)
    page.goto(f"{server.url}/network/limit-holdem/")
    page.get_by_role("button", name="Play against it").click()
    expect(page.locator("h1")).to_contain_text("The Robot")
    wait_for_socket(page)
    skip_ahead(page)
    call_to_showdown(page)
    why = page.get_by_role("link", name="Why?")
    page.evaluate("scrollTo(0, 0)")
    expect(why).to_be_in_viewport(ratio=1)
    why.click()
    assert_accessible(page)
    page.get_by_role("link", name="Why?").first.click()
    expect(page.locator("#verdict")).to_be_visible()
    page.get_by_role("link", name="Back to the table").click()
    expect(page.locator("#table")).to_be_visible()
