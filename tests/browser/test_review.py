import json
import re

import pytest
from playwright.sync_api import expect

import bots
from bots.submissions.dice.strategy_csv import read_table
from tests.browser.pages import (
    PHONE,
    assert_accessible,
    decide,
    prompt_number,
    sign_up,
    start_match,
)

NOTICED = re.compile(r"You folded to (\d+) of \1 bets above 10, so it now bluffs there")
# The dice are real. In 100 simulated matches the bot said so after 80 hands as a rule, 260 at most.
MOST_DECISIONS = 600

_SCARED_OF_LARGE_BETS = """() => {
  const bet = Number(document.querySelector(".chip").textContent);
  const die = Number(document.querySelector(".versus .die").dataset.face);
  const facing = document.querySelector("#play").value === "call";
  return die < 4 || (facing && bet > 10) ? "#fold" : "#play";
}"""


def large_bluffs(server, match_id):
    """The finished hands in which the bot bet a 1, 2 or 3 at a bet above 10."""
    rows = server.query(f"SELECT details FROM play_hand WHERE match_id = {match_id} AND chips < 0")
    deals = [json.loads(row) if isinstance(row, str) else row for (row,) in rows]
    return [d for d in deals if d["seat"] and d["bet"] > 10 and d["bot_die"] <= 3]


def test_the_modeler_tells_and_bluffs_somebody_who_folds_to_large_bets(server, new_page):
    page = new_page(PHONE)
    start_match(page, server, "modeler")
    match_id = int(page.url.split("/")[-2])
    expect(page.locator("#read")).to_contain_text("Too early to say")
    for _ in range(MOST_DECISIONS):
        decide(page, page.evaluate(_SCARED_OF_LARGE_BETS))
        page.wait_for_selector(f'#hint [data-prompt="{prompt_number(page)}"]', state="attached")
        if NOTICED.search(page.inner_text("#read")) and large_bluffs(server, match_id):
            break
    expect(page.locator("#read")).to_contain_text(NOTICED)
    assert large_bluffs(server, match_id), (
        "The equilibrium never does this, but the modeler should."
    )

    page.get_by_text("Hint", exact=True).click()
    expect(page.get_by_text("The price.")).to_be_visible()
    page.get_by_text("Look inside its head").click()
    expect(page.locator(".heat-map")).to_have_count(4)
    assert_accessible(page)


def test_a_match_ends_in_a_guess_the_truth_and_a_retry(server, new_page):
    page = new_page(PHONE, color_scheme="dark")
    start_match(page, server, "aggressive")
    # Folding a 6 to it is costly at any bet.
    while True:
        held_a_six = page.locator(".versus [data-face='6']").count()
        decide(page, "#fold")
        if held_a_six:
            break
    page.get_by_role("button", name="End match").click()
    page.get_by_role("link", name="Your read on it").click()
    expect(page.locator("fieldset")).to_have_count(5)
    for question in page.locator("fieldset").all():
        question.locator("input").last.check()
    page.get_by_role("button", name="Show the truth").click()
    expect(page.locator("#points")).to_have_text("100 of 100")

    page.get_by_role("link", name="Review the match").click()
    page.wait_for_url("**/review/")
    retry = page.locator(".retry").first
    expect(retry.locator(".answer")).to_be_empty()
    retry.get_by_role("button").last.click()
    expect(retry.locator(".answer")).to_contain_text("Yes:")
    assert_accessible(page)


def test_the_lab_answers_the_slider_the_mouse_and_the_keyboard(server, new_page):
    page = new_page()
    page.goto(f"{server.hall_url}/lab/")
    page.get_by_label("The bet", exact=True).fill("18")
    expect(page.locator("[data-solution]:visible")).to_contain_text("−0.556")

    page.get_by_label("Start from").select_option(label="The Rock")
    expect(page.locator("#exploitability")).to_contain_text("0.319")
    cells = page.locator("[data-seat='1'] [data-bet='18'] button")
    cells.nth(0).drag_to(cells.nth(1))
    cells.nth(1).press("ArrowRight")
    page.keyboard.press("Space")
    expect(cells).to_have_text(["100", "100", "100", "0", "0", "100"])
    expect(page.locator("#results")).to_contain_text("As big blind at a bet of 18")

    page.wait_for_function("() => location.search.endsWith('_1_1_1_0_0_1')")
    page.reload()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    painted = bots.create("rock").strategy().copy()
    painted[1, -1, :3] = 1
    assert (read_table(download.value.path().read_text(encoding="utf-8-sig")) == painted).all()


def open_lab_on_the_rock(page, server):
    """Returns the cells of the big blind at a bet of 18."""
    page.goto(f"{server.hall_url}/lab/")
    page.get_by_label("Start from").select_option(label="The Rock")
    expect(page.locator("#exploitability")).to_contain_text("0.319")
    return page.locator("[data-seat='1'] [data-bet='18'] button")


def middle_of(cell):
    box = cell.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def test_a_fast_drag_paints_every_cell_on_its_way_and_is_undone_at_once(server, new_page):
    page = new_page()
    open_lab_on_the_rock(page, server)
    ones = page.locator("[data-seat='1'] tbody td:nth-of-type(1) button")
    ones.nth(8).evaluate("(cell) => cell.scrollIntoView({ block: 'center' })")
    page.mouse.move(**middle_of(ones.first))
    page.mouse.down()
    for corner in ones.nth(8), ones.last:
        page.mouse.move(**middle_of(corner))
    page.mouse.up()
    expect(ones).to_have_text(["100"] * 16)
    page.keyboard.press("Control+z")
    expect(ones).to_have_text(["0"] * 16)
    expect(page.locator("#exploitability")).to_contain_text("0.319")


def test_a_fast_swipe_paints_a_whole_row(server, new_page):
    page = new_page(PHONE)
    cells = open_lab_on_the_rock(page, server)
    cells.first.evaluate("(cell) => cell.scrollIntoView({ block: 'center' })")
    screen = page.context.new_cdp_session(page)
    swipe = {"Start": [middle_of(cells.first)], "Move": [middle_of(cells.last)], "End": []}
    for phase, points in swipe.items():
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})
    expect(cells).to_have_text(["100"] * 6)
    expect(page.locator("tr.leak")).to_have_attribute("data-bet", "18")
    shown = float(page.inner_text("#exploitability").split()[0])
    expect(page.locator("#glance")).to_contain_text(f"exploitability {shown:.2f}")


def test_undo_brings_back_the_painting_that_a_bot_replaced(server, new_page):
    page = new_page()
    cells, undo = open_lab_on_the_rock(page, server), page.get_by_role("button", name="Undo")
    cells.first.click()
    painted = page.input_value("#strategy")
    page.get_by_label("Start from").select_option(label="The Bull")
    assert page.input_value("#strategy") != painted
    undo.click()
    assert page.input_value("#strategy") == painted
    undo.click()
    expect(page.locator("#preset :checked")).to_have_text("The Rock")
    undo.click()
    expect(page.locator("#results")).to_contain_text("No leak")
    expect(undo).to_be_disabled()


@pytest.mark.parametrize("way", ["Log in", "Sign up"])
def test_a_painting_outlasts_logging_in_and_signing_up(server, new_page, way):
    page, name = new_page(), f"painter-{way[0]}"
    if way == "Log in":
        sign_up(new_page(), server, name)
    cells = open_lab_on_the_rock(page, server)
    cells.first.click()
    painted = page.input_value("#strategy")
    if way == "Log in":
        page.get_by_role("link", name="Log in").click()
        page.fill("[name=username]", name)
        page.fill("[name=password]", "dice-are-cast")
        page.get_by_role("button", name="Log in").click()
    else:
        sign_up(page, server, name)
        page.get_by_role("link", name="Lab", exact=True).click()
    expect(page.locator("#strategy")).to_have_value(painted)
    expect(page.locator("#results")).to_contain_text("As big blind at a bet of 18")


def test_the_lab_says_when_its_results_are_out_of_date(server, new_page):
    page = new_page()
    cells = open_lab_on_the_rock(page, server)
    page.context.set_offline(True)
    cells.first.click()
    expect(page.locator("#notice")).to_contain_text("out of date")
    page.context.set_offline(False)
    expect(page.locator("#results")).to_contain_text("As big blind at a bet of 18")
    expect(page.locator("#notice")).to_be_empty()


def test_an_old_hint_never_passes_for_the_new_hands(server, new_page):
    page, held = new_page(), []
    start_match(page, server, "aggressive")
    page.get_by_text("Hint", exact=True).click()
    expect(page.locator("#hint")).to_contain_text("The price.")
    expect(page.get_by_text("Look inside its head")).to_be_hidden()
    page.route("**/coach/*", lambda route: held.append(route))
    decide(page)
    expect(page.locator("#hint")).to_have_css("opacity", "0.3")
    page.unroute("**/coach/*")
    page.context.route("**/coach/*", lambda route: route.abort())
    decide(page)
    expect(page.locator("#hint")).to_contain_text("could not be fetched")
    page.context.unroute("**/coach/*")
    decide(page)
    expect(page.locator(f'#hint [data-prompt="{prompt_number(page)}"]')).to_be_visible()
