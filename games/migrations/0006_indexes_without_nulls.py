import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_seat_taken_by"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="match",
            name="match_public",
        ),
        migrations.AlterField(
            model_name="match",
            name="finish_number",
            field=models.PositiveBigIntegerField(null=True),
        ),
        migrations.AlterField(
            model_name="seat",
            name="stand_in",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.player",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(
                    ("is_private", False), models.Q(("status", "active"), _negated=True)
                ),
                fields=["is_private", "status"],
                name="match_public",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("stand_in__isnull", False)),
                fields=["stand_in"],
                name="seat_taken_over",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(
                condition=models.Q(("finish_number__isnull", False)),
                fields=("finish_number",),
                name="one_match_a_finish_number",
            ),
        ),
    ]
