import re

import pytest

from dicepoker_site.play import storage


def current_links(client, path):
    links = re.search(r'<nav id="site-links".*?</nav>', client.get(path).text, re.DOTALL)[0]
    return re.findall(r'aria-current="page">([\w ]+)<', links)


@pytest.mark.parametrize(
    ("path", "link"),
    [
        ("/", "Play"),
        ("/play/kuhn/", "Cards"),
        ("/cards/razz/", "Cards"),
        ("/lab/", "Lab"),
        ("/leaderboard/kuhn/", "Leaderboard"),
        ("/matches/", "My matches"),
    ],
)
def test_a_page_marks_its_part_of_the_site(client, player, path, link):
    assert current_links(client, path) == [link]


@pytest.mark.parametrize(
    ("game", "link"), [("dice", "Play"), ("kuhn", "Cards"), ("limit-holdem", "Cards")]
)
def test_a_table_and_its_review_mark_the_lobby_of_their_game(client, player, game, link):
    table = storage.start_match(player, "modeler", game).get_absolute_url()
    assert current_links(client, table) == current_links(client, f"{table}review/") == [link]
