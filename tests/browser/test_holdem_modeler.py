import re

from playwright.sync_api import expect

from tests.browser.card_pages import COLLISIONS, call_to_showdown, next_hand, sit_down
from tests.browser.pages import PHONE, assert_accessible

MOST_SHOWDOWNS = 60
EVIDENCE = re.compile(r"\b0 of \d+ ")


def test_a_person_who_always_calls_gets_read(new_page, server):
    page = new_page(PHONE)
    sit_down(page, server, "limit-holdem", bot="modeler")
    expect(page.locator("#speech")).to_contain_text("I am watching how you play")
    for _ in range(MOST_SHOWDOWNS):
        call_to_showdown(page)
        if page.locator(".tells li:not(.hunch)").count():
            break
        next_hand(page)
    expect(page.locator("#speech")).to_contain_text(EVIDENCE)
    expect(page.locator(".tells li").first).to_contain_text("The solver does so")
    assert page.evaluate(COLLISIONS) == []
    assert_accessible(page)

    page.get_by_text("End match").first.click()
    page.get_by_role("button", name="End the match").click()
    expect(page.get_by_text("Score without luck", exact=True)).to_be_visible()
    expect(page.locator(".tells li").first).to_contain_text(EVIDENCE)


def test_the_lobby_offers_the_solvers_only_heads_up_with_even_stacks(new_page, server):
    page = new_page(PHONE)
    page.goto(f"{server.url}/cards/")
    solver, note = page.locator('[value="solver"]'), page.get_by_text("play only at a table of 2")
    for choice, is_offered in (
        ('[name="seats"][value="6"]', False),
        ('[value="ranked"]', True),
        ('[value="practice"]', False),
        ('[name="seats"][value="2"]', True),
        ('[name="stacks"]', False),
    ):
        page.check(choice)
        expect(solver).to_be_visible(visible=is_offered)
        expect(note).to_be_visible(visible=not is_offered)
