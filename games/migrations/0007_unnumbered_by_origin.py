from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_indexes_without_nulls"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="match",
            name="match_unnumbered",
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("ended_at__isnull", False), ("finish_number__isnull", True)),
                fields=["origin", "ended_at"],
                name="match_unnumbered",
            ),
        ),
    ]
