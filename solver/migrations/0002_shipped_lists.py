from typing import Any

from django.db import migrations

from solver import shipped


def load_lists(apps: Any, schema_editor: Any) -> None:
    """A migration runs once, so a list that an admin has edited or deleted stays that way."""
    for slug in shipped.SLUGS:
        apps.get_model("solver", "WordList").objects.create(
            slug=slug, is_default=slug == shipped.SLUGS[0], **shipped.fields(slug)
        )


class Migration(migrations.Migration):
    dependencies = [("solver", "0001_initial")]
    operations = [migrations.RunPython(load_lists, migrations.RunPython.noop)]
