from typing import Any

from django.db import migrations, models


def mark_rehearsals(apps: Any, schema_editor: Any) -> None:
    running = apps.get_model("classroom", "Round").objects.exclude(state="closed")
    running.filter(participations__student__played_by_server=True).update(rehearsing=True)


class Migration(migrations.Migration):
    dependencies = [("classroom", "0005_plain_names")]

    operations = [
        migrations.AddField(
            "round",
            "rehearsing",
            models.BooleanField(default=False, help_text="The server has hands left to play."),
        ),
        migrations.AddIndex(
            "round",
            models.Index(fields=["state"], condition=models.Q(rehearsing=True), name="rehearsals"),
        ),
        migrations.RunPython(mark_rehearsals, migrations.RunPython.noop),
    ]
