from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations
from math import sin

import pytest
from playwright.sync_api import expect

from bots.cards.contest import CardContest
from bots.submissions.dice.contest import DiceContest
from bots.submissions.intake.field import gather
from dicepoker_site.tournaments import published
from dicepoker_site.tournaments.report import write_report
from game.dice import equilibrium
from game.tournament import Behavior, Pairing, Results, RoundRobin, Standing
from game.tournament.standings import round_robin_standings
from tests.bots.submissions.helpers import EXAMPLES
from tests.browser.pages import PHONE, assert_accessible, decide, wait_for_socket


def results_after_each_pairing():
    field = gather([str(EXAMPLES / "spreadsheet.csv"), "rock", "random"])
    run = RoundRobin(field.entries, DiceContest(20_000), seed=1)
    stages = [run.results()]
    with ThreadPoolExecutor(1) as pool:
        stages += [run.results() for _ in run.play(pool, 1)]
    return [replace(results, title="Zoë's cup") for results in stages]


def test_a_projector_follows_a_tournament_and_a_phone_plays_an_entry(server, new_page, monkeypatch):
    monkeypatch.setenv("DICEPOKER_DATA_DIR", str(server.folder))
    published.folder().mkdir(exist_ok=True)
    start, first, _, final = results_after_each_pairing()
    published.save(start)
    projector, phone = new_page(), new_page(PHONE, color_scheme="dark")
    projector.goto(f"{server.hall_url}/tournaments/zoë-s-cup/projector/")
    phone.goto(f"{server.hall_url}/tournaments/")
    phone.get_by_role("link", name="Zoë's cup").click()
    expect(projector.get_by_text("The first pairings are being played")).to_be_visible()

    published.save(first)
    expect(projector.get_by_text("1 of 3 pairings played")).to_be_visible()
    published.save(final)
    expect(projector.locator(".podium li").last).to_contain_text("random")
    for page in (projector, phone):
        expect(page.get_by_text("Final", exact=True)).to_be_visible()
        assert_accessible(page)

    phone.get_by_role("link", name="spreadsheet").click()
    assert_accessible(phone)
    phone.get_by_role("button", name="Play against it").click()
    expect(phone.get_by_role("heading", level=1)).to_contain_text("Frozen snapshot")
    wait_for_socket(phone)
    decide(phone)


def test_the_report_is_styled_and_accessible_with_no_other_file(new_page, tmp_path):
    write_report(results_after_each_pairing()[-1], tmp_path)
    page, requests = new_page(PHONE), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "report.html").as_uri())
    assert requests == [page.url]
    expect(page.locator(".card").first).to_have_css("border-top-style", "solid")
    assert_accessible(page)


WIDE_FONT = """addEventListener("DOMContentLoaded", () => {
  document.documentElement.style.fontSize = "%dpx";
  document.body.style.fontFamily = '"DejaVu Sans", Verdana, sans-serif';
})"""
# Text that is off the screen, cut off by a box that cannot scroll, or spilling out of its cell.
SPILLED_TEXT = """() => [...document.querySelectorAll("main :is(h1, h2, h3, p, dd, th, td, li, a)")]
  .filter(each => each.checkVisibility() && !each.closest(".scrolls, .heat-map"))
  .filter(each => getComputedStyle(each).textOverflow != "ellipsis")
  .filter(each => {
    const frame = each.closest(".card, .felt") ?? document.documentElement;
    return each.getBoundingClientRect().right > frame.getBoundingClientRect().right + 1
      || each.scrollWidth > each.clientWidth + 1;
  }).map(each => each.outerHTML.slice(0, 80))"""
HEIGHTS = "(all) => all.map((each) => each.getBoundingClientRect().height)"


def large_field(entries, game="dice", remaining=0):
    """Made-up results with long names, a long title and wide figures."""
    contest = DiceContest(2_000_000) if game == "dice" else CardContest(1000, game=game, seats=6)
    rules = contest.rules
    size = 1 if game == "dice" else 1000
    names = [
        f"{n}Wilhelmina_Wolkenkuckucksheim_{'W' * n}"[: 6 + 9 * (n % 7)] for n in range(entries)
    ]
    conduct = {name: Behavior(equilibrium()) for name in names if game == "dice"}
    pairings = [
        Pairing(a, b, rules.hands, size * sin(n), size / 5, ((100, 0), (1000, size)), conduct)
        for n, (a, b) in enumerate(combinations(names, 2))
    ]
    ranked = round_robin_standings(names, pairings)
    standings = [replace(each, previous_rank=entries // 2) for each in ranked]
    standings.append(Standing("W" * 60, "broken"))
    title = "Introduction to Game Theory and Multi-Agent Systems, final tournament of the term"
    return Results(rules, 1, standings, pairings, remaining, title)


def publish(results, server, monkeypatch):
    monkeypatch.setenv("DICEPOKER_DATA_DIR", str(server.folder))
    published.folder().mkdir(exist_ok=True)
    published.save(results)
    return f"{server.hall_url}/tournaments/{published.slug(results.title)}/"


@pytest.mark.parametrize("text_size", [16, 32])
def test_any_field_fits_a_projector_in_a_wide_font(server, new_page, monkeypatch, text_size):
    page = new_page()
    page.add_init_script(WIDE_FONT % text_size)
    for field in [(2,), (10, "dice", 5), (11,), (24,), (24, "dice", 5), (60, "razz", 5)]:
        page.goto(publish(large_field(*field), server, monkeypatch) + "projector/")
        for width, height in [(1920, 1080), (1280, 720), (1024, 768)]:
            page.set_viewport_size({"width": width, "height": height})
            size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
            assert page.evaluate(size) == [width, height], field
            assert not page.evaluate(SPILLED_TEXT), field
            rows = page.locator(".podium li").evaluate_all(HEIGHTS)
            assert len(rows) == min(field[0], 20)
            assert min(rows) >= max(page.locator(".podium .who").evaluate_all(HEIGHTS)), field


@pytest.mark.parametrize("game", ["dice", "razz"])
@pytest.mark.parametrize(("width", "text_size"), [(320, 16), (375, 24), (700, 16), (1280, 32)])
def test_pages_and_reports_hold_in_a_wide_font(
    server, new_page, monkeypatch, tmp_path, game, width, text_size
):
    results = large_field(7, game)
    address = publish(results, server, monkeypatch)
    write_report(results, tmp_path)
    page = new_page({"viewport": {"width": width, "height": 800}})
    page.add_init_script(WIDE_FONT % text_size)
    longest = max((each.name for each in results.ranked), key=len)
    site = [address + path for path in ("../", "", "projector/", f"entries/{longest}/")]
    reports = ["report.html", f"feedback/{published.slug(longest)}.html"]
    for url in [*site, *((tmp_path / file).as_uri() for file in reports)]:
        page.goto(url)
        assert not page.evaluate(SPILLED_TEXT), url
        assert page.evaluate("document.documentElement.scrollWidth") <= width, url
