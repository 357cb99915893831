"""Give each list a name of its own, and the host's choices a table.

The tables of log-ins and of the secret key stay as they are, but now belong to the hosting app.
"""

import unicodedata
from itertools import count
from typing import Any

from django.db import migrations, models


def folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def number_shared_names(apps: Any, schema_editor: Any) -> None:
    """The default list keeps its name, or else the oldest does."""
    word_lists = apps.get_model("solver", "WordList").objects.using(schema_editor.connection.alias)
    names = dict(word_lists.order_by("-is_default", "id").values_list("id", "name"))
    taken, seen = set(map(folded, names.values())), set()
    for key, name in names.items():
        if folded(name) in seen:
            numbered = (f"{name[:53]} ({number})" for number in count(2))
            free = next(choice for choice in numbered if folded(choice) not in taken)
            word_lists.filter(id=key).update(name=free)
            taken.add(folded(free))
        seen.add(folded(name))


class Migration(migrations.Migration):
    dependencies = [("solver", "0005_kept_games")]
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.DeleteModel("LoginAttempt"),
                migrations.DeleteModel("Secret"),
            ]
        ),
        migrations.RunPython(number_shared_names, migrations.RunPython.noop),
        migrations.AlterField("wordlist", "name", models.CharField(max_length=60, unique=True)),
        migrations.AlterModelOptions(
            "version", {"default_permissions": (), "ordering": ["-replaced", "-id"]}
        ),
        migrations.CreateModel(
            name="HostChoices",
            fields=[
                ("id", models.SmallIntegerField(default=1, primary_key=True, serialize=False)),
                ("fetch_daily", models.BooleanField(default=False)),
                ("deleted_defaults", models.JSONField(default=list)),
            ],
            options={"default_permissions": ()},
        ),
    ]
