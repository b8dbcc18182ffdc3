from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("agents", "0001_initial"),
        ("games", "0002_many_matches"),
    ]

    operations = [
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                ("party", models.CharField(max_length=30)),
                ("dollars", models.DecimalField(decimal_places=8, max_digits=18)),
                ("tokens", models.PositiveBigIntegerField()),
            ],
        ),
        migrations.AddField(
            model_name="modelcall",
            name="is_tallied",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.AddIndex(
            model_name="modelcall",
            index=models.Index(
                condition=models.Q(("is_tallied", False)),
                fields=["created_at"],
                name="call_untallied",
            ),
        ),
        migrations.AddConstraint(
            model_name="tally",
            constraint=models.UniqueConstraint(fields=("day", "party"), name="one_tally_a_party"),
        ),
    ]
