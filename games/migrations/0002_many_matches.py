import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Place",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("board", models.CharField(max_length=30)),
                ("is_human", models.BooleanField()),
                ("rating", models.FloatField()),
                ("low", models.FloatField()),
                ("high", models.FloatField()),
                ("matches", models.PositiveIntegerField()),
                ("stale_at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.AlterField(
            model_name="match",
            name="created_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                fields=["created_at", "id", "is_private", "status", "game", "origin", "ending"],
                name="match_listed",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(
                    ("is_private", False), models.Q(("status", "active"), _negated=True)
                ),
                fields=["id"],
                name="match_public",
            ),
        ),
        migrations.AddField(
            model_name="place",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="places",
                to="games.player",
            ),
        ),
        migrations.AddField(
            model_name="place",
            name="season",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="games.season",
            ),
        ),
        migrations.AddIndex(
            model_name="place",
            index=models.Index(fields=["season", "board", "-low", "player"], name="place_ranked"),
        ),
        migrations.AddIndex(
            model_name="place",
            index=models.Index(
                condition=models.Q(("is_human", False)),
                fields=["season", "board", "-low", "player"],
                name="place_of_agent",
            ),
        ),
    ]
