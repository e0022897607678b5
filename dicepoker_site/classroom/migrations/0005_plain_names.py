import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classroom", "0004_round_game")]

    operations = [
        migrations.RenameField("student", "stand_in", "played_by_server"),
        migrations.AlterField(
            "student",
            "played_by_server",
            models.BooleanField(default=False, help_text="As in a one-click rehearsal."),
        ),
        migrations.RenameModel("Entry", "Participation"),
        migrations.AlterModelOptions("participation", {}),
        *(
            migrations.AlterField(
                "participation",
                name,
                models.ForeignKey(
                    f"classroom.{name}", django.db.models.deletion.CASCADE, "participations"
                ),
            )
            for name in ("round", "student")
        ),
    ]
