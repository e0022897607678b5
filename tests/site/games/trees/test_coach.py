"""The hint, and the modeler's read and memory."""

import numpy as np
import pytest
from django.template.loader import render_to_string

import bots
from dicepoker_site.games.trees.hands import HandView
from dicepoker_site.games.trees.rates import rates
from dicepoker_site.games.trees.situation import situation_of
from dicepoker_site.play import memory, storage, table
from dicepoker_site.play.models import Match
from game.trees import KUHN, LEDUC, equilibrium
from game.trees.score import Yardstick
from game.trees.tree import tree_of
from tests.site.games.trees.playing import answer, cautiously, dealt, play


def hint(client, match):
    return client.get(f"/matches/{match.pk}/coach/")


def test_the_hint_gives_the_textbooks_answer(client, player):
    match = dealt(player, "kuhn", "aggressive", "JQ", starting_seat=1)
    answer(match)
    page = hint(client, match).text
    assert "The equilibrium folds 67% and calls 33% of the time." in page
    assert "it must win 25% of the time" in page
    assert "a fold averages −1.00 chips for the whole hand, and a call −1.00" in page


def hint_for(rules, situation):
    tree = tree_of(rules)
    hand = HandView(1, tree.views[tree.number[situation]])
    return render_to_string("trees/_hint.html", {"hint": hand})


@pytest.mark.parametrize("rules", [KUHN, LEDUC])
def test_every_situation_has_a_hint_that_names_only_legal_actions(rules):
    for view in tree_of(rules).views:
        at = situation_of(view)
        advice = hint_for(rules, view.situation).partition("</p>")[0]
        named = {verb for verb in ("fold", "check", "call", "bet", "raise") if verb in advice}
        assert named <= set(view.betting.legal.values())
        assert bool(named) == (at.is_expected or view.card == view.board)


def test_a_pair_is_told_the_best_move_even_where_the_equilibrium_never_comes():
    assert "Your pair cannot lose, so raise." in hint_for(LEDUC, "JJ:cc/r")
    yardstick = Yardstick(bots.create("random", "leduc").strategy())
    for view in tree_of(LEDUC).views:
        if view.card == view.board and not situation_of(view).is_expected:
            values = yardstick.values(view.situation)
            best = view.betting.legal[max(values, key=values.get)]
            assert f"so {best}." in hint_for(LEDUC, view.situation)


def test_a_bet_with_the_best_card_is_not_priced_as_a_bluff():
    assert "As a pure bluff it must work 33%" in hint_for(KUHN, "J:")
    for rules, situation in (KUHN, "K:"), (LEDUC, "K:"), (LEDUC, "JJ:rc/"):
        assert "pure bluff" not in hint_for(rules, situation)


def test_the_price_of_a_call_counts_a_tie_only_where_there_can_be_one():
    assert "a tie counting half" in hint_for(LEDUC, "KJ:rc/r")
    assert "a tie" not in hint_for(KUHN, "Q:r")


def test_mixed_actions_are_shown_as_equal_or_else_the_gap_is_explained():
    for view in tree_of(LEDUC).views:
        at = situation_of(view)
        if at.is_expected and at.is_on_path:
            is_uneven = len({at.values[verb] for verb in at.advice}) > 1
            assert ("the solver’s error" in hint_for(LEDUC, view.situation)) == is_uneven


@pytest.mark.parametrize("fields", [{"kind": "ranked"}, {"kind": "class"}, {"hints": False}])
def test_only_practice_has_hints(client, player, fields):
    match = storage.start_match(player, "modeler", "kuhn", **fields)
    page = client.get(match.get_absolute_url()).text
    assert f"/{match.pk}/coach/" not in page
    assert 'id="speech"' not in page
    assert hint(client, match).status_code == 403


def test_a_hint_is_for_the_owner_of_the_match(client, player, new_player):
    assert hint(client, storage.start_match(new_player(), "caller", "kuhn")).status_code == 404


def test_the_modeler_tells_its_read_remembers_it_and_can_forget(client, player):
    first = storage.start_practice_match(player, "modeler", "kuhn", {})
    play(first, cautiously, hands=110)
    tells = hint(client, first).context["bot"].read.tells
    assert any(tell.sentence.startswith("You took none of your") for tell in tells)
    table.leave(first)
    review = client.get(f"/matches/{first.pk}/review/")
    assert "You took none of your" in review.text
    assert review.context["bot"].read.decisions >= 110

    second = storage.start_practice_match(player, "modeler", "kuhn", {})
    assert "Welcome back. I remember 110 hands with you. You " in hint(client, second).text
    client.post(f"/matches/{second.pk}/forget/")
    assert not memory.opponents_of(Match.objects.latest("pk")).bot.counts().any()


def test_the_bot_is_told_the_persons_card_only_at_a_showdown(player):
    match = storage.start_practice_match(player, "modeler", "leduc", {})
    play(match, cautiously, hands=20)
    _, observed = table.consult(match, lambda opponent, hand: opponent.bot.counts())
    assert (memory.opponents_of(match, 20).bot.counts() == observed).all()
    sights = [tree_of(LEDUC).sights[number] for number in np.flatnonzero(observed)]
    assert {bool(sight.opponent_card) for sight in sights} == {True, False}
    assert sum(tree_of(LEDUC).sights[n].payoff * observed[n] for n in observed.nonzero()[0]) == (
        -match.chips
    )


def test_the_rates_of_the_kuhn_equilibrium_are_the_textbooks():
    [only] = rates(equilibrium(KUHN), equilibrium(KUHN))
    assert only.bets[1] == 0
    assert (only.stays[0], only.stays[2]) == (0, 1)
    assert 0 < only.bets[0] < 1 / 3 < only.stays[1] < 2 / 3 < only.bets[2]
