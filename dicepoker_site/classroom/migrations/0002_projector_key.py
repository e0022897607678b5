from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classroom", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="classroom",
            name="projector_key",
            field=models.CharField(
                blank=True,
                help_text="Lets one computer without a login steer the projector. Empty once used.",
                max_length=10,
            ),
        ),
    ]
