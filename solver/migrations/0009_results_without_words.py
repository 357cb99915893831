from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("solver", "0008_kinds_of_game"),
    ]

    operations = [
        migrations.AddField(
            model_name="keptgame",
            name="colours",
            field=models.TextField(blank=True),
        ),
        migrations.AlterField(
            model_name="keptgame",
            name="guesses",
            field=models.TextField(blank=True),
        ),
        migrations.AlterField(
            model_name="keptgame",
            name="link",
            field=models.TextField(blank=True),
        ),
        migrations.AlterField(
            model_name="keptgame",
            name="opener",
            field=models.TextField(blank=True),
        ),
        migrations.AlterField(
            model_name="keptgame",
            name="source",
            field=models.CharField(
                choices=[
                    ("solver", "Solver"),
                    ("screenshot", "Screenshot"),
                    ("review", "Review"),
                    ("practice", "Practice"),
                    ("pasted", "Pasted"),
                    ("chat", "Chat"),
                ],
                max_length=10,
            ),
        ),
    ]
