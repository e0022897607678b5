from typing import Any

from django.db import migrations


def pause(apps: Any, schema_editor: Any) -> None:
    removed = apps.get_model("classroom", "Student").objects.filter(removed=True)
    matches = apps.get_model("play", "Match").objects.filter(pk__in=removed.values("practice"))
    matches.filter(state="open").update(state="paused")


class Migration(migrations.Migration):
    dependencies = [("classroom", "0002_projector_key")]

    operations = [migrations.RunPython(pause, migrations.RunPython.noop)]
