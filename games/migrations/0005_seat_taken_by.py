from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_pulse_resumed_at"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["match", "player"], name="seat_taken_by"),
        ),
    ]
