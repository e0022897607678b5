from playwright.sync_api import expect

from tests.browser.pages import PHONE, assert_accessible, resign, start_match, wait_for_socket

RIVALS = """
from dicepoker_site.play.models import Record
from dicepoker_site.players.models import Player
for n in range(30):
    rival = Player.objects.create(username=f"rival{n}", nickname=f"Rival {n}")
    Record.objects.create(player=rival, game="dice", bot="rock", hands=100, rating=-n)
"""


def test_see_your_rank_shows_your_row_wherever_it_is(new_page, own_server):
    page = new_page(PHONE)
    start_match(page, own_server, "rock", "ranked")
    resign(page)
    page.wait_for_selector("#score")
    result, own_row = page.url, page.locator("tr[aria-current]:visible")
    own_server.run("manage", "shell", "-c", RIVALS, check=True)

    def rate(rating):
        own_server.query(f"UPDATE play_record SET rating = {rating} WHERE id = 1")

    for rating, rank in ("NULL", "–"), (-27.5, "29"), (-11.5, "13"):
        rate(rating)
        page.goto(result)
        page.get_by_role("link", name="See your rank").click()
        expect(own_row.locator(".rank")).to_have_text(rank)
        expect(own_row).to_be_in_viewport(ratio=0.9)
    wait_for_socket(page)
    rate(-99)
    expect(own_row.locator(".rank")).to_have_text("26+")
    assert_accessible(page)
