from typing import Any

from django.db import migrations, models


def review_again(apps: Any, editor: Any) -> None:
    """Earlier reviews did not note the solver's guesses. Their scores are shown meanwhile."""
    games = apps.get_model("solver", "KeptGame").objects.using(editor.connection.alias)
    games.filter(skill__isnull=False).update(reviewed=False)


class Migration(migrations.Migration):
    dependencies = [
        ("solver", "0011_devices"),
    ]

    operations = [
        migrations.AddField(
            model_name="keptgame",
            name="solver_took",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.RunPython(review_again, migrations.RunPython.noop),
    ]
