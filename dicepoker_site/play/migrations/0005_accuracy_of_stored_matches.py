"""Work out the new totals from the stored hands. Until now, only dice had decisions.

The formulas are copied here, so that later changes to the game cannot change this migration.
"""

from collections import Counter, defaultdict
from itertools import groupby
from typing import Any

from django.db import migrations
from django.db.models import F, FloatField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast

FIELDS = ["cost", "stake", "first_seat_par"]
# A record outlives a deleted match, whose stakes are then unknown. This is usual for a hand.
USUAL_STAKE = 3


def gain(deal: dict[str, Any]) -> float:
    """What playing on wins over folding."""
    die, chances = deal["die"], deal["bot_strategy"][1 - deal["seat"]]
    showdowns = deal["bet"] * (sum(chances[: die - 1]) - sum(chances[die:]))
    if deal["seat"] == 0:
        return float(3 + (showdowns - 2 * sum(chances)) / 6)
    return float(2 + showdowns / sum(chances)) if sum(chances) else 0.0


def fill_matches(apps: Any) -> None:
    hands = apps.get_model("play", "Hand").objects.filter(match__game="dice", chips__isnull=False)
    hands.update(par=Cast(KT("details__par"), FloatField()))
    rows = hands.order_by("match", "number").values_list("match", "details").iterator()
    match_model, filled = apps.get_model("play", "Match"), []
    for match_id, its_rows in groupby(rows, key=lambda row: row[0]):
        match = match_model(pk=match_id)
        for _, deal in its_rows:
            match.first_seat_par += deal["par"] if deal["seat"] == 0 else 0
            if deal["played"] is not None:
                gained = gain(deal)
                match.stake += abs(gained)
                match.cost += max(0, -gained if deal["played"] else gained)
        filled.append(match)
    match_model.objects.bulk_update(filled, FIELDS, batch_size=100)


def fill_records(apps: Any) -> None:
    ended = apps.get_model("play", "Match").objects.filter(
        game="dice", kind="ranked", state="closed"
    )
    sums: defaultdict[tuple[int | None, str], Counter[str]] = defaultdict(Counter)
    for match in ended.values("player", "bot", "hands", *FIELDS).iterator():
        player, bot = match.pop("player"), match.pop("bot")
        sums[player, bot].update(match)
        sums[None, bot].update(match)
    for name in "Record", "BotRecord":
        for record in list(apps.get_model("play", name).objects.filter(game="dice")):
            known = sums[getattr(record, "player_id", None), record.bot]
            record.first_seat_par, record.cost = known["first_seat_par"], known["cost"]
            record.stake = known["stake"]
            if (deleted := record.hands - known["hands"]) > 0:
                record.cost = max(record.par - record.score, 0)
                record.stake = max(record.stake + USUAL_STAKE * deleted, record.cost)
            if getattr(record, "rating", None) is not None:
                record.rating = round(100 * (1 - record.cost / (record.stake or 1)), 9)
            record.save()


def fill(apps: Any, schema_editor: Any) -> None:
    fill_matches(apps)
    fill_records(apps)


def rank_by_score(apps: Any, schema_editor: Any) -> None:
    ranked = apps.get_model("play", "Record").objects.filter(game="dice", rating__isnull=False)
    ranked.update(rating=F("score") / F("hands"))


class Migration(migrations.Migration):
    dependencies = [("play", "0004_accuracy_and_set_deals")]

    operations = [migrations.RunPython(fill, rank_by_score)]
