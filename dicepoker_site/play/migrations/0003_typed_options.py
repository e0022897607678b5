from typing import Any

from django.db import migrations, models

FIELDS = ["label", "hints", "strategy"]


def move_options_to_fields(apps: Any, schema_editor: Any) -> None:
    """The key `student` is dropped: it only repeated the class's own link to the match."""
    matches = apps.get_model("play", "Match").objects
    affected = matches.filter(options__has_any_keys=[*FIELDS, "student"])
    for match_id, options in list(affected.values_list("pk", "options")):
        options.pop("student", None)
        fields = {name: options.pop(name) for name in FIELDS if name in options}
        matches.filter(pk=match_id).update(options=options, **fields)


def move_fields_to_options(apps: Any, schema_editor: Any) -> None:
    for match in apps.get_model("play", "Match").objects.exclude(label="", hints=True):
        fields = {name: getattr(match, name) for name in FIELDS}
        match.options |= {name: value for name, value in fields.items() if value not in ("", None)}
        match.save(update_fields=["options"])


class Migration(migrations.Migration):
    dependencies = [("play", "0002_timeouts")]

    operations = [
        migrations.AddField(
            model_name="match",
            name="label",
            field=models.CharField(
                blank=True, help_text="Shown in place of its kind.", max_length=60
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="hints",
            field=models.BooleanField(default=True, help_text="Only practice ever has them."),
        ),
        migrations.AddField(
            model_name="match",
            name="strategy",
            field=models.JSONField(
                blank=True, help_text="If set, the opponent plays this table.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="options",
            field=models.JSONField(blank=True, default=dict, help_text="Only its game reads them."),
        ),
        migrations.RunPython(move_options_to_fields, move_fields_to_options),
    ]
