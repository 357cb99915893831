"""The migration that gives the games which were kept before it their kind and their number."""

from dataclasses import replace
from datetime import date
from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.db import connection
from django.utils import timezone

from solver.models import KeptGame, Player

from ..helpers import link_to

migration = import_module("solver.migrations.0008_kinds_of_game")


def test_each_gets_its_name_its_guesses_and_any_number(db):
    dated = link_to("nyt", "those:22222", answer="those", day=date(2021, 6, 29))
    tokens = [
        ("nyt", dated.token),
        ("nyt", replace(dated, game=dated.game.resized(1, 8)).token),
        ("nyt", "1damaged"),
        ("pt", link_to("pt", "termo:22222", answer="termo", day=date(2024, 1, 1)).token),
        ("original", link_to("original", "those:22222", answer="those").token),
    ]
    player = Player.objects.create(id="a", expires=timezone.now())
    for key, (slug, token) in enumerate(tokens):
        player.games.create(game_id=key, day=date(2024, 1, 1), word_list=slug, link=token)
    migration.name_games(apps, SimpleNamespace(connection=connection))
    assert list(KeptGame.objects.order_by("id").values_list("game", "max_guesses", "number")) == [
        ("wordle", 6, 10),
        ("", 8, None),
        ("wordle", 6, None),
        ("termo", 6, 729),
        ("", 6, None),
    ]
