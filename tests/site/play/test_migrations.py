import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from dicepoker_site.play.models import Match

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
