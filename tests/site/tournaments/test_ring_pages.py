from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from bots.cards.ring import Ring
from bots.entry import BuiltIn
from dicepoker_site.tournaments import published
from dicepoker_site.web.templatetags.figures import signed

pytestmark = pytest.mark.django_db
PAGES = ["/tournaments/ring/", "/tournaments/ring/projector/"]


@pytest.fixture
def ring(tmp_path, monkeypatch):
    monkeypatch.setattr(published, "folder", lambda: tmp_path)
    return Ring([BuiltIn(name, name, "razz") for name in ("caller", "random")], "razz", 8, seed=1)


@pytest.mark.parametrize("page", PAGES)
def test_a_ring_in_progress_speaks_of_no_pairings(client, ring, page):
    published.save(replace(ring.results(), title="Ring"))
    html = client.get(page).text
    assert "In progress" in html
    assert "pairing" not in html.lower()


@pytest.mark.parametrize("page", PAGES)
def test_a_finished_ring_shows_its_results(client, ring, page):
    with ThreadPoolExecutor(1) as pool:
        list(ring.play(pool, 1))
    results = ring.results()
    published.save(replace(results, title="Ring"))
    assert signed(results.standings[0].mean, 1) in client.get(page).text
