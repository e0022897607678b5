import pytest
from playwright.sync_api import expect

from bots.submissions.trees.strategy_csv import read_table
from game.trees import KUHN
from tests.browser.pages import DESKTOP, PHONE, assert_accessible, crowded_text

BLUFF = "Second seat, after a check. How often you bet with a jack"
CALL = "Second seat, facing a bet. How often you call with a queen"


def test_the_keyboard_finds_an_equilibrium_that_can_be_shared_and_handed_in(new_page, server):
    page = new_page()
    page.goto(f"{server.hall_url}/lab/")
    page.get_by_role("link", name="Kuhn", exact=True).click()
    expect(page.locator("#exploitability")).to_have_text("0.167")
    expect(page.locator("#results")).to_contain_text("it always folds")
    assert_accessible(page)
    page.get_by_role("button", name="Equilibrium").press("Enter")
    expect(page.locator("#results")).to_contain_text("Nothing works.")
    bluff = page.get_by_label(BLUFF)
    bluff.press("Home")
    expect(page.locator("#exploitability")).not_to_have_text("0.000")
    for _ in range(10):
        page.keyboard.press("ArrowRight")
    expect(bluff).to_have_attribute("aria-valuetext", "33%")
    expect(page.locator("#exploitability")).to_have_text("0.000")
    page.keyboard.press("End")
    page.wait_for_url(lambda url: url.split("_")[3:4] == ["1"])
    page.reload()
    expect(bluff).to_have_attribute("aria-valuetext", "100%")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    table = read_table(KUHN, download.value.path().read_text(encoding="utf-8"))
    assert table["J:c"] == (0, 0, 1)
    assert table["Q:r"] == pytest.approx((2 / 3, 1 / 3, 0), abs=1e-6)


def test_a_thumb_moves_a_slider_with_the_exploitability_in_sight(new_page, server):
    page = new_page(PHONE, color_scheme="dark")
    page.goto(f"{server.hall_url}/lab/kuhn/")
    call = page.get_by_label(CALL)
    assert call.bounding_box()["height"] >= 44
    call.tap()
    expect(call).to_have_attribute("aria-valuetext", "50%")
    expect(page.locator("#exploitability")).to_have_text("0.125")
    expect(page.locator("#gauge")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    page.route("**/results/*", lambda route: route.abort())
    page.get_by_role("button", name="Always bluff").tap()
    expect(page.locator("#notice")).to_contain_text("out of date")


def test_the_solver_plays_pauses_and_scrubs(new_page, server):
    page = new_page(reduced_motion="no-preference")
    page.clock.install(time=0)
    page.goto(f"{server.hall_url}/lab/kuhn/solver/")
    page.clock.pause_at(3600)
    iteration, button = page.locator("#iteration"), page.locator("#play")
    expect(iteration).to_have_text("1")
    expect(page.get_by_text("It starts at random.")).to_be_visible()
    button.click()
    page.clock.run_for(1000)
    expect(button).to_have_text("Pause")
    button.click()
    page.clock.run_for(5000)
    expect(iteration).to_have_text("5")
    page.get_by_label("Iteration", exact=True).press("End")
    expect(iteration).to_have_text("1,000")
    expect(page.locator("[data-move='J:c r']")).to_have_text("33%")
    expect(page.get_by_text("It has nearly settled.")).to_be_visible()
    expect(page.get_by_text("It starts at random.")).to_be_hidden()
    expect(button).to_have_text("Replay")
    button.click()
    expect(iteration).to_have_text("1")
    page.clock.run_for(20_000)
    expect(button).to_have_text("Replay")


def test_with_reduced_motion_the_solver_shows_a_few_stills(new_page, server):
    page = new_page(PHONE, color_scheme="dark")
    page.goto(f"{server.hall_url}/lab/kuhn/solver/")
    page.get_by_role("link", name="Switch to Leduc").tap()
    expect(page.locator("#exploitability")).to_have_text("2.3736")
    assert_accessible(page)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.locator("#play").tap()
    page.clock.run_for(1000)
    expect(page.locator("#iteration")).to_have_text("1")
    page.clock.run_for(1000)
    expect(page.locator("#iteration")).to_have_text("11")
    page.locator("table").last.scroll_into_view_if_needed()
    expect(page.locator("#play")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("device", "scale"), [(PHONE, 1), (PHONE, 1.5), (DESKTOP, 1)])
def test_no_text_is_crowded(new_page, server, device, scale):
    page = new_page(device, text_scale=scale)
    page.goto(f"{server.hall_url}/lab/kuhn/")
    assert crowded_text(page) == []
    page.goto(f"{server.hall_url}/lab/leduc/solver/")
    page.get_by_label("Iteration", exact=True).press("End")
    assert crowded_text(page) == []
