import pytest
from playwright.sync_api import expect

from game.cards import FORMATS
from tests.browser.card_pages import COLLISIONS, call_to_showdown, next_hand, sit_down, skip_ahead
from tests.browser.pages import (
    PHONE,
    assert_accessible,
    decide,
    prompt_number,
    skip_guard,
    wait_for_socket,
)

# Notes each message as it appears, and the tally beside it.
WATCH = """() => {
  window.shown = [];
  document.getElementById("table").addEventListener("cards:paced", () =>
    shown.push([".message", "#hands"].map((part) => document.querySelector(part).textContent)));
}"""


def press(page, key):
    answered = prompt_number(page)
    skip_guard(page)
    page.keyboard.press(key)
    page.wait_for_selector(f'#table:not([data-version="{answered}"])')


def own_cards(page):
    return page.locator(".own .held").aria_snapshot()


def assert_the_winning_five_are_lit(page):
    expect(page.locator(".message")).to_contain_text(" with ")
    winners, lit = page.locator(".winner").count(), page.locator(".playing-card.high").count()
    assert lit == 5 if winners == 1 else lit >= 5


def test_a_full_table_of_each_format_plays_to_a_showdown_on_a_phone(new_page, server):
    page = new_page(PHONE)
    for game, format in FORMATS.items():
        sit_down(page, server, game, format.max_seats)
        *in_play, at_rest = call_to_showdown(page)
        assert len(set(in_play)) == 1, game  # Only a long result may move the buttons.
        assert max(*in_play, at_rest) <= PHONE["viewport"]["height"], game
        assert_the_winning_five_are_lit(page)
        assert page.locator(".playing-card.back").count() == 0, game
        assert page.evaluate(COLLISIONS) == [], game


def test_the_bots_act_one_by_one_and_the_showdown_waits(new_page, server):
    page = new_page(PHONE)
    sit_down(page, server, "limit-holdem", seats=6)
    for _ in range(3):
        decide(page)
        skip_ahead(page)
    page.evaluate(WATCH)
    decide(page)
    expect(page.locator("#next")).to_be_visible()
    messages, tallies = zip(*page.evaluate("shown"), strict=True)
    assert messages[0] == "You check."
    assert sorted(text.split(" show")[0] for text in messages[1:-1]) == [
        *(f"Bot {seat}" for seat in range(1, 6)),
        "You",
    ]
    assert tallies == ("0",) * 7 + ("1",)
    assert_the_winning_five_are_lit(page)
    expect(page.locator("#announcer")).to_contain_text(messages[-1])
    next_hand(page)
    expect(page.locator("#announcer")).to_contain_text("You hold")
    expect(page.locator("#play")).to_be_focused()


def test_a_showdown_outlasts_a_reload_and_the_odds_do_not_hang_there(new_page, server):
    page = new_page(PHONE)
    sit_down(page, server, "limit-holdem")
    call_to_showdown(page)
    result = page.locator(".message").inner_text()
    page.get_by_role("heading", name="Your odds").click()
    expect(page.get_by_text("No hand is in play.")).to_be_visible()
    page.reload()
    wait_for_socket(page)
    expect(page.locator(".message")).to_have_text(result)
    press(page, "n")
    skip_guard(page)
    page.keyboard.press("n")  # Now it skips.
    expect(page.locator("#play")).to_be_visible()
    page.get_by_text("End match", exact=True).click()
    page.get_by_role("button", name="End the match").click()
    expect(page.locator(".message")).to_contain_text("win")
    expect(page.get_by_text("2 hands").first).to_be_visible()
    assert_accessible(page)


@pytest.mark.parametrize(("is_resigning", "loss"), [(False, 10 + 20), (True, 10)])
def test_a_fold_leads_to_the_next_deal_unless_resign_is_open(new_page, server, is_resigning, loss):
    page = new_page(PHONE)
    page.clock.install()
    sit_down(page, server, "limit-holdem", kind="ranked")
    resign = page.get_by_text("Resign", exact=True)
    if is_resigning:
        resign.click()
    page.clock.run_for(1000)
    # Not a click, which would close the question.
    page.locator("#fold").evaluate("button => button.form.requestSubmit(button)")
    if is_resigning:
        expect(page.locator("#next")).to_be_visible()
        page.clock.run_for(3000)
    else:
        expect(page.locator(".message")).to_have_text("Bot calls 10. Your turn.")
        resign.click()
    page.locator(".confirm .danger").click()
    expect(page.get_by_role("heading", name=f"You lost {loss} chips")).to_be_visible()


def test_a_heads_up_hand_resumes_after_a_restart(new_page, own_server):
    page = new_page(PHONE)
    sit_down(page, own_server, "limit-holdem", bot="aggressive")
    decide(page)
    skip_ahead(page)
    held = own_cards(page)
    own_server.restart()
    page.reload()
    wait_for_socket(page)
    assert own_cards(page) == held
    # The reload does not play the bot's raise again.
    assert page.locator("#table[data-pacing]").count() == 0
    expect(page.locator(".message")).to_have_text("Bot raises to 40. Your turn: 20 to call.")
    call_to_showdown(page)
    assert_the_winning_five_are_lit(page)


def test_bets_are_sized_by_keyboard_and_the_odds_follow(new_page, server):
    page = new_page(PHONE, color_scheme="dark")
    sit_down(page, server, "no-limit-holdem")
    page.get_by_role("heading", name="Your odds").click()
    expect(page.locator("#odds")).to_contain_text("10 for a pot of 40")
    assert_accessible(page)
    page.keyboard.press("a")
    expect(page.locator("#raise small")).to_have_text("to 2,000, all in")
    page.keyboard.press("p")
    expect(page.locator("#raise small")).to_have_text("to 60")
    press(page, "r")
    skip_ahead(page)
    expect(page.locator("#odds")).to_contain_text("Checking is free")
    page.fill("#amount", "77")
    press(page, "Enter")
    skip_ahead(page)
    expect(page.locator(".pot")).to_contain_text(str(2 * (60 + 77)))


def test_the_odds_are_fetched_only_while_open_and_old_ones_stay_hidden(new_page, server):
    page, asked = new_page(PHONE), []
    page.route("**/odds/", lambda route: asked.append(route))
    sit_down(page, server, "no-limit-holdem")
    press(page, "c")
    skip_ahead(page)
    assert not asked

    def await_request(do):
        with page.expect_request("**/odds/"):
            do()
        expect(page.locator("#odds.htmx-request")).to_be_attached()

    await_request(page.get_by_role("heading", name="Your odds").click)
    late = asked[0].fetch()
    press(page, "c")
    skip_ahead(page)
    await_request(lambda: asked[0].fulfill(response=late))
    expect(page.locator("#odds .advice")).to_be_attached()
    expect(page.locator("#odds .advice")).to_be_hidden()
    asked[1].abort()
    expect(page.locator("#odds")).to_contain_text("could not be fetched")
    page.unroute("**/odds/")
    press(page, "c")
    skip_ahead(page)
    expect(page.locator("#odds .advice")).to_be_visible()


def test_discards_are_picked_by_keyboard(new_page, server):
    page = new_page(PHONE)
    sit_down(page, server, "five-card-draw")
    press(page, "c")
    skip_ahead(page)
    names = "cards => cards.map((card) => card.ariaLabel)"
    before = page.locator(".own .playing-card").evaluate_all(names)
    skip_guard(page)
    for key in "1", "4":
        page.keyboard.press(key)
    expect(page.locator("#play")).to_contain_text("swap 2")
    press(page, "d")
    skip_ahead(page)
    after = page.locator(".own .playing-card").evaluate_all(names)
    assert set(before) - set(after) == {before[0], before[3]}


def test_a_hand_started_from_the_lobby_can_be_replayed(new_page, server):
    page = new_page(PHONE)
    page.goto(server.hall_url)
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("link", name="Cards").tap()
    page.check("[name=seats][value='3']")
    page.get_by_text("Simple bots").tap()
    page.get_by_role("button", name="The Caller").tap()
    page.wait_for_url("**/matches/*/")
    wait_for_socket(page)
    call_to_showdown(page)
    result = page.locator(".message").inner_text()
    skip_guard(page)
    page.get_by_role("link", name="replay hand 1").click()
    expect(page.locator(".message")).to_have_text("Hand 1 is dealt.")
    expect(page.locator(".playing-card.back")).to_have_count(4)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".message")).to_have_text("You call 20.")
    page.locator("#steps li > button").last.click()
    expect(page.locator(".message")).to_have_text(result)
    assert_accessible(page)
    page.click("#back")
    expect(page.locator(".playing-card.high")).to_have_count(0)


def test_twenty_bots_leave_the_leaderboard_on_a_phones_first_screen(new_page, server):
    page = new_page(PHONE)
    page.goto(f"{server.url}/leaderboard/limit-holdem/")
    page.get_by_text("The Solver ▾").tap()
    page.get_by_role("link", name="The Detective", exact=True).tap()
    expect(page.get_by_role("heading", name="against The Detective")).to_be_in_viewport()
