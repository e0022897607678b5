from pathlib import Path
from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders

from bots.dice.rock import Rock
from dicepoker_site.play.characters import Character, character_of
from dicepoker_site.play.games import GAMES
from game.cards import FORMATS

BUILT_IN_GAMES = ["dice", *FORMATS]
PLAIN_FACE = Character("", "").picture
SVG = "{http://www.w3.org/2000/svg}"
SHAPES = {f"{SVG}{tag}" for tag in ("svg", "use", "g", "path", "rect", "circle")}


def cast_of(name):
    game = GAMES[name]
    return [game.character(bot) for bot in game.bots]


def drawing(picture):
    return Path(finders.find(picture)).read_text(encoding="utf-8")


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_every_bot_has_a_title_of_its_own(game):
    cast = cast_of(game)
    assert all(character.title.startswith("The ") for character in cast)
    assert len({character.title for character in cast}) == len(cast)


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_every_bot_has_a_face_of_its_own(game):
    pictures = [PLAIN_FACE, *(character.picture for character in cast_of(game))]
    assert len(set(map(drawing, pictures))) == len(pictures)


def test_faces_are_plain_shapes_on_one_canvas():
    pictures = {character.picture for game in BUILT_IN_GAMES for character in cast_of(game)}
    for picture in {PLAIN_FACE, *pictures}:
        root = ElementTree.fromstring(drawing(picture))
        assert root.get("viewBox") == "-1 -1 66 66", picture
        assert {element.tag for element in root.iter()} <= SHAPES, picture
        # The site's content security policy would ignore it.
        assert not any(element.get("style") for element in root.iter()), picture


def test_a_name_in_two_games_is_one_character():
    dice, cards = GAMES["dice"], GAMES["limit-holdem"]
    shared = dice.bots.keys() & cards.bots.keys()
    assert "rock" in shared
    for name in shared:
        one, other = dice.character(name), cards.character(name)
        assert (one.title, one.picture) == (other.title, other.picture)


def test_a_subclass_without_a_title_goes_by_its_name_with_a_plain_face():
    class Pebble(Rock):
        name = "pebble"

    pebble = character_of(Pebble, "dice/faces")
    assert (pebble.title, pebble.picture) == ("pebble", PLAIN_FACE)
