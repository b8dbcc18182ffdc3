from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="aids",
            field=models.JSONField(default=list),
        ),
        migrations.AlterField(
            model_name="match",
            name="origin",
            field=models.CharField(
                choices=[
                    ("quick", "friendly, one press"),
                    ("custom", "friendly, hand-picked"),
                    ("invitation", "friendly, by link"),
                    ("queue", "ranked queue"),
                    ("practice", "an outside agent's practice"),
                    ("tournament", "a tournament"),
                    ("report_card", "an agent's report card"),
                    ("trial", "an admin's trial"),
                    ("study", "a study"),
                    ("class", "a class"),
                    ("retry", "another try from an earlier turn"),
                    ("skills", "the skills path"),
                    ("import", "imported"),
                ],
                max_length=12,
            ),
        ),
    ]
