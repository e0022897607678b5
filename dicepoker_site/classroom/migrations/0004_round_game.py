from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classroom", "0003_pause_removed_students_practice")]

    operations = [
        migrations.AddField(
            model_name="round", name="game", field=models.CharField(default="dice", max_length=30)
        ),
    ]
