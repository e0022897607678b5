import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from dicepoker_site.play import storage, table
from dicepoker_site.play.models import BotRecord, Hand, Match, Record
from dicepoker_site.play.totals import TOTALS
from tests.site.helpers import play

TABLE = [[[0.5]]]
# What a match's options were, and then its label, hints, strategy and options.
CASES = [
    ({}, ("", True, None, {})),
    ({"seats": 3, "stacks": "uneven"}, ("", True, None, {"seats": 3, "stacks": "uneven"})),
    ({"label": "Round 2"}, ("Round 2", True, None, {})),
    ({"hints": False, "student": 7}, ("", False, None, {})),
    ({"strategy": TABLE, "label": "Frozen snapshot"}, ("Frozen snapshot", True, TABLE, {})),
]


@pytest.mark.django_db(transaction=True)
def test_what_other_apps_kept_in_a_matchs_options_moves_to_its_fields(new_player):
    player, before = new_player(), [("play", "0002_timeouts")]
    executor = MigrationExecutor(connection)
    try:
        old_match = executor.migrate(before).apps.get_model("play", "Match")
        for options, _ in CASES:
            old_match.objects.create(player_id=player.pk, bot="rock", options=options)
    finally:
        MigrationExecutor(connection).migrate(executor.loader.graph.leaf_nodes())
    stored = Match.objects.order_by("pk").values_list("label", "hints", "strategy", "options")
    assert list(stored) == [fields for _, fields in CASES]


def down_to_no_accuracy_and_up_again():
    executor = MigrationExecutor(connection)
    try:
        executor.migrate([("play", "0003_typed_options")])
    finally:
        MigrationExecutor(connection).migrate(executor.loader.graph.leaf_nodes())


def stored_figures():
    rows = [
        *(model.objects.values_list(*TOTALS) for model in (Match, Record, BotRecord)),
        Record.objects.filter(rating__isnull=False).values_list("rating"),
        Hand.objects.filter(chips__isnull=False).values_list("par"),
    ]
    return [figure for each in rows for row in each.order_by("pk") for figure in row]


@pytest.mark.django_db(transaction=True)
def test_stored_matches_get_the_totals_that_they_would_get_today(new_player):
    for player in new_player(), new_player():
        play(storage.start_ranked_match(player, "modeler"), lambda hand: hand.die > 2)
        table.leave(play(storage.start_ranked_match(player, "bluffer"), decisions=3).match)
        play(storage.start_match(player, "tilter"), decisions=7)
    expected = stored_figures()
    down_to_no_accuracy_and_up_again()
    assert stored_figures() == pytest.approx(expected)


@pytest.mark.django_db(transaction=True)
def test_the_total_of_a_deleted_account_keeps_its_cost(new_player):
    play(storage.start_ranked_match(new_player(), "rock"))
    Match.objects.get().player.delete()
    cost = BotRecord.objects.get().cost
    down_to_no_accuracy_and_up_again()
    assert BotRecord.objects.get().cost == pytest.approx(cost)
    assert 0 <= BotRecord.objects.get().accuracy < 100
