from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("solver", "0012_the_solvers_guesses"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="keptgame",
            index=models.Index(
                fields=["player", "game", "word_list", "boards", "max_guesses", "day", "reviewed"],
                name="a_players_kind",
            ),
        ),
    ]
