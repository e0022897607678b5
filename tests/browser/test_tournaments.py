from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from playwright.sync_api import expect

from bots.submissions.contest import DiceContest
from bots.submissions.intake import gather
from dicepoker_site.tournaments import published
from dicepoker_site.tournaments.report import write_report
from game.tournament import RoundRobin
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
