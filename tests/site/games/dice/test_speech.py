import pytest

from bots.modeling.read import Read
from dicepoker_site.games.coach.speech import speech_about
from dicepoker_site.play import storage
from dicepoker_site.play.models import Match
from tests.site.helpers import play


def test_a_new_remark_is_spoken_until_a_newer_one_comes_or_it_stops_being_true():
    def said(topics, earlier):
        return speech_about(Read([], 50, {topic: topic.upper() for topic in topics}), earlier)

    assert said("ab", ["a"]) == ("B", ["b", "a"])
    assert said("ab", ["b", "a"]) == ("B", ["b", "a"])
    assert said("a", ["b", "a"]) == ("A", ["a"])
    assert "cannot find" in said("", ["a"]).words


def test_the_bot_speaks_in_its_own_voice(client, player):
    match = storage.start_match(player, "modeler")
    play(match, lambda hand: False, decisions=60)
    words = client.get(f"/matches/{match.pk}/coach/").context["speech"].words
    assert " I " in words
    assert " it " not in words


@pytest.mark.parametrize(
    ("bot", "kind", "speaks"),
    [("modeler", "practice", True), ("modeler", "ranked", False), ("rock", "practice", False)],
)
def test_only_a_reader_speaks_and_only_where_hints_are_allowed(client, player, bot, kind, speaks):
    match = storage.start_match(player, bot, kind=Match.Kind(kind))
    assert ('id="speech"' in client.get(match.get_absolute_url()).text) == speaks
