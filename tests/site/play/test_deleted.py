"""A match can be deleted, with its class or its player, while one of its pages is being built."""

import pytest

from dicepoker_site.play import match_cache, storage
from dicepoker_site.play.models import Match


@pytest.mark.parametrize(
    ("game", "kind", "method", "path"),
    [
        ("dice", "practice", "get", ""),
        ("dice", "practice", "get", "coach/"),
        ("dice", "ranked", "post", "leave/"),
        ("limit-holdem", "practice", "get", "odds/"),
    ],
)
def test_its_page_is_then_not_found(client, player, monkeypatch, game, kind, method, path):
    match = storage.start_match(player, "aggressive", game, kind=kind)
    use = match_cache.use

    def delete_first(match):
        Match.objects.all().delete()
        return use(match)

    monkeypatch.setattr(match_cache, "use", delete_first)
    assert getattr(client, method)(match.get_absolute_url() + path).status_code == 404
