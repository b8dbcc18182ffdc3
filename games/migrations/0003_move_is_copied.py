from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0002_match_aids_alter_match_origin")]

    operations = [
        migrations.AddField(
            model_name="move",
            name="is_copied",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
