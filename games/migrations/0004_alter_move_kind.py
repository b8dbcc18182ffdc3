from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_move_is_copied"),
    ]

    operations = [
        migrations.AlterField(
            model_name="move",
            name="kind",
            field=models.CharField(
                choices=[
                    ("move", "Move"),
                    ("chat", "Chat"),
                    ("forfeit", "Forfeit"),
                    ("takeover", "Takeover"),
                    ("clock", "Clock"),
                    ("mediator", "Mediator"),
                ],
                max_length=10,
            ),
        ),
    ]
