import hashlib
from contextlib import suppress
from datetime import date
from typing import Any

from django.db import migrations, models
from django.utils.http import urlsafe_base64_decode

DAY_ZERO = {"nyt": date(2021, 6, 19), "de": date(2021, 6, 19), "pt": date(2022, 1, 2)}
DAY_ZERO |= {"es": date(2022, 1, 6), "fr": date(2022, 1, 9)}
NAMES = {"nyt": "wordle", "pt": "termo", "es": "palabra", "fr": "le-mot", "de": "woerdl"}
DAY, GUESSES = 3, 11  # These are places among a link's parts.


def name_games(apps: Any, schema_editor: Any) -> None:
    """Every game so far has one board. Only its link says how many guesses it allowed."""
    games = apps.get_model("solver", "KeptGame").objects.using(schema_editor.connection.alias)
    for word_list, name in NAMES.items():
        games.filter(word_list=word_list).update(game=name)
    for number, word_list, link in list(games.values_list("id", "word_list", "link")):
        with suppress(ValueError, IndexError):  # A damaged link leaves its game with the usual six.
            if columns := _columns(word_list, _parts(link)):
                games.filter(id=number).update(**columns)


def _parts(link: str) -> list[str]:
    """Read a link as links/scramble.py wrote it then."""
    data = urlsafe_base64_decode(link[1:])
    check, masked = data[:4], data[4:]
    mask = hashlib.shake_128(check).digest(len(masked))
    return bytes(a ^ b for a, b in zip(masked, mask, strict=True)).decode().split(";")


def _columns(word_list: str, parts: list[str]) -> dict[str, object]:
    if len(parts) > GUESSES and parts[GUESSES] != "6":
        return {"game": "", "max_guesses": int(parts[GUESSES])}
    if word_list in DAY_ZERO and parts[DAY] not in ("", "none"):
        number = (date.fromisoformat(parts[DAY]) - DAY_ZERO[word_list]).days
        return {"number": number} if number >= 0 else {}
    return {}


class Migration(migrations.Migration):
    dependencies = [
        ("solver", "0007_game_ids"),
    ]

    operations = [
        migrations.AddField("keptgame", "game", models.CharField(blank=True, max_length=40)),
        migrations.AddField("keptgame", "boards", models.PositiveSmallIntegerField(default=1)),
        migrations.AddField("keptgame", "max_guesses", models.PositiveSmallIntegerField(default=6)),
        migrations.AddField("keptgame", "number", models.PositiveIntegerField(null=True)),
        migrations.AlterField("keptgame", "opener", models.TextField()),
        migrations.AlterField("keptgame", "guesses", models.TextField()),
        migrations.AlterField("keptgame", "answer", models.TextField(blank=True)),
        migrations.AlterField("keptgame", "lessons", models.TextField(blank=True)),
        migrations.RunPython(name_games, migrations.RunPython.noop),
    ]
