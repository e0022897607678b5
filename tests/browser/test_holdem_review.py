import re

from playwright.sync_api import expect

from tests.browser.card_pages import call_to_showdown, next_hand, sit_down, skip_ahead
from tests.browser.pages import PHONE, assert_accessible, crowded_text, decide, prompt_number

BUTTONS = {"Fold": "#fold", "Check": "#play", "Call": "#play", "Bet": "#raise", "Raise": "#raise"}


def read_hint(page):
    """The solver's usual move, and one that is clearly costly if there is any."""
    expect(page.locator(f"#odds [data-version='{prompt_number(page)}']")).to_be_attached()
    rows = page.locator("#odds tbody:has(th) tr").all_text_contents()
    found = (re.match(r"(\D+)(\d+)%\s*(\S+)", row.replace("−", "-")).groups() for row in rows)
    options = [(move, int(chance), int(chips)) for move, chance, chips in found]
    best = max(chips for _, chance, chips in options if chance > 10)
    costly = (move for move, chance, chips in options if not chance and chips < best - 11)
    return max(options, key=lambda option: option[1])[0], next(costly, None)


def play_until_a_mistake(page):
    """Exactly one. The deals are random, so the hint has to find it."""
    while True:
        if skip_ahead(page) == "ending":
            if page.locator("#next").is_visible():
                next_hand(page)
            continue
        usual, mistake = read_hint(page)
        expect(page.locator("#its-range")).to_have_attribute("open", "")
        decide(page, BUTTONS[mistake or usual])
        if mistake:
            return mistake


def test_a_person_takes_a_hint_ignores_it_and_retries_on_a_phone(new_page, server):
    page = new_page(PHONE)
    sit_down(page, server, "limit-holdem", bot="solver")
    page.get_by_role("heading", name="Hint").click()
    expect(page.locator("#odds")).to_contain_text("With your cards, the solver")
    top = {part: page.locator(part).bounding_box()["y"] for part in ("#play", "#help", ".tally")}
    assert top["#play"] < top["#help"] < top[".tally"]
    expect(page.locator("#odds .range-grid")).to_be_hidden()
    page.get_by_text("What the bot may hold").click()
    expect(page.locator("#odds .range-grid")).to_be_visible()
    assert_accessible(page)
    mistake = play_until_a_mistake(page)

    page.get_by_text("End match", exact=True).click()
    page.get_by_role("button", name="End the match").click()
    page.get_by_role("link", name="Review the match").click()
    expect(page.get_by_role("heading", name="Luck or decisions?")).to_be_visible()
    retry = page.locator(".retry")
    expect(retry).to_have_count(1)
    assert not crowded_text(page)
    retry.get_by_role("button", name=mistake).click()
    expect(retry.locator(".callout")).to_contain_text("Better to")
    better = retry.locator(".callout strong").inner_text().removeprefix("Better to ").rstrip(".")
    retry.get_by_role("button", name=better).click()
    expect(retry.locator(".callout")).to_contain_text(f"Yes: {better}.")
    expect(retry.locator(".range-grid:visible td")).to_have_count(13 * 13)
    assert_accessible(page)


def test_the_replayer_leads_to_a_decision_and_the_range_on_each_street(new_page, server):
    page = new_page(color_scheme="dark")
    sit_down(page, server, "limit-holdem", bot="solver")
    skip_ahead(page)
    call_to_showdown(page)
    page.get_by_role("link", name="Replay your hands").click()
    page.get_by_role("link", name=re.compile("showdown|Shared")).first.click()
    page.get_by_role("link", name="Retry").last.click()
    page.get_by_role("button", name=re.compile("Check|Call")).click()
    expect(page.locator(".callout")).to_contain_text("That was your move")
    shown = page.locator(".range-grid:visible")
    expect(shown).to_have_accessible_name("The bot’s range: River")
    page.get_by_role("radio", name="River").focus()
    page.keyboard.press("ArrowLeft")
    expect(shown).to_have_accessible_name("The bot’s range: Turn")
    assert_accessible(page)
