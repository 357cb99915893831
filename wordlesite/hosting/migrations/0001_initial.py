"""Take over two tables that the solver's first migration made. The database does not change."""

from django.db import migrations, models
from django.utils import timezone


def table(model: str, **fields: models.Field) -> migrations.CreateModel:
    key = models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )
    options = {"db_table": f"solver_{model.lower()}", "default_permissions": ()}
    return migrations.CreateModel(model, [("id", key), *fields.items()], options)


class Migration(migrations.Migration):
    dependencies = [("solver", "0001_initial")]
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                table(
                    "LoginAttempt",
                    client=models.CharField(db_index=True, max_length=64),
                    name=models.CharField(db_index=True, max_length=64),
                    at=models.DateTimeField(db_index=True, default=timezone.now),
                ),
                table("Secret", key=models.CharField(max_length=200)),
            ]
        )
    ]
