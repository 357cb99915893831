from typing import Any

from django.db import migrations

from solver import shipped, storing


def load_lists(apps: Any, schema_editor: Any) -> None:
    """A migration runs once, so a list that an admin has edited or deleted stays that way."""
    word_lists, past_answers = (
        apps.get_model("solver", name) for name in ("WordList", "PastAnswer")
    )
    database = schema_editor.connection.alias
    for slug, name in shipped.NAMES.items():
        content = shipped.content(slug)
        fields = storing.word_fields(content)
        # Only the columns that exist at this point in the history.
        known = {field.name for field in word_lists._meta.fields} & fields.keys()
        word_list = word_lists.objects.using(database).create(
            slug=slug,
            name=name,
            is_default=slug == shipped.NYT,
            **{key: fields[key] for key in known},
        )
        past_answers.objects.using(database).bulk_create(
            past_answers(word_list=word_list, **answer._asdict()) for answer in content.history
        )


class Migration(migrations.Migration):
    dependencies = [("solver", "0001_initial")]
    operations = [migrations.RunPython(load_lists, migrations.RunPython.noop)]
