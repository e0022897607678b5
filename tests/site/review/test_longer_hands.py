"""A game with two decisions in a hand, where nobody may fold while checking is free."""

from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.utils import timezone

import bots
from bots.dice.rock import Rock
from dicepoker_site.play import storage, table
from dicepoker_site.play.decisions import Decision
from dicepoker_site.play.games import GAMES
from dicepoker_site.play.games.base import IllegalActionError, Result, Step
from dicepoker_site.play.models import Match
from dicepoker_site.review.games import ReviewedGame
from tests.site.helpers import csv_rows

# Each situation's values, with the best play afterwards.
VALUES = {"First?": {"check": 2, "bet": 3}, "Second?": {"fold": 0, "call": 2}}
SITUATIONS = list(VALUES)


class TwoSteps(ReviewedGame):
    name = "two-steps"
    default_bot = "rock"

    def deal(self, opponents, turn):
        return Step({"taken": []})

    def act(self, opponents, details, fields):
        if fields["action"] not in self.view(0, details).actions:
            raise IllegalActionError("Not now.")
        details = {"taken": [*details["taken"], fields["action"]]}
        score = 3 - sum(decision.cost for decision in self.decisions(0, details))
        return Step(details, Result(score, score, 3) if len(details["taken"]) == 2 else None)

    def view(self, number, details):
        asked = SITUATIONS[min(len(details["taken"]), 1)]
        line = " & ".join(details["taken"])
        return SimpleNamespace(
            number=number, chips=0, line=line, situation=asked, actions=list(VALUES[asked])
        )

    def decisions(self, number, details):
        return [
            Decision(number, asked, VALUES[asked], action, dict.fromkeys(VALUES[asked], 0.5))
            for asked, action in zip(SITUATIONS, details["taken"], strict=False)
        ]


@pytest.fixture
def match(player, monkeypatch):
    """Two hands of checking and folding, and a third that waits."""
    spec = bots.GameSpec("two-steps", "Two steps", [Rock], contest=None)
    monkeypatch.setattr(bots.registry, "_registered", [spec])
    monkeypatch.setitem(GAMES, "two-steps", TwoSteps())
    match = storage.start_ranked_match(player, "rock", "two-steps")
    for action in ["check", "fold"] * 2:
        table.act(match, table.look(match).match.prompt, {"action": action})
    return match


def test_resigning_plays_the_hand_out_as_cautiously_as_it_can(match):
    table.leave(match)
    assert [hand.details["taken"] for hand in match.finished_hands()] == [["check", "fold"]] * 3


def test_each_retry_answers_the_question_that_it_asks(client, match):
    table.leave(match)
    review = f"{match.get_absolute_url()}review/"
    [asked] = client.get(review).context["costliest"]
    assert client.get(f"{review}{asked.hand}/").context["decision"] == asked


def test_the_equilibrium_is_not_scored_along_a_path_that_it_might_not_take(client, match):
    table.leave(match)
    assert "<div><dt>Equilibrium" not in client.get(f"{match.get_absolute_url()}review/").text


def test_no_decision_of_a_hand_that_timed_out_is_the_persons(client, match):
    Match.objects.update(last_played=timezone.now() - timedelta(days=8))
    table.end_abandoned_matches()
    shown = client.get(f"{match.get_absolute_url()}review/").context
    assert (shown["decisions"], shown["split"].timeout) == (4, -3)


def test_the_download_says_what_happened(client, match):
    first, _ = csv_rows(client.get(f"{match.get_absolute_url()}hands.csv"))
    assert first["what happened"] == "check & fold"


def test_a_game_that_was_removed_breaks_no_page(client, match, monkeypatch):
    monkeypatch.undo()
    for path in "/", "/matches/", "/matches.csv":
        assert client.get(path).status_code == 200
    assert client.get(match.get_absolute_url()).status_code == 404
