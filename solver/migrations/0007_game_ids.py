from django.db import migrations, models


class Migration(migrations.Migration):
    """A kept game's fingerprint is unique for its player, so it serves as that game's id."""

    dependencies = [
        ("solver", "0006_hosts_choices"),
    ]

    operations = [
        migrations.RemoveConstraint(model_name="keptgame", name="a_game_is_kept_once"),
        migrations.RenameField(model_name="keptgame", old_name="fingerprint", new_name="game_id"),
        migrations.AddConstraint(
            model_name="keptgame",
            constraint=models.UniqueConstraint(
                fields=("player", "game_id"), name="a_game_is_kept_once"
            ),
        ),
    ]
