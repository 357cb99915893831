import pytest

from .player import Player


@pytest.fixture
def player(client, db):
    return Player(client)
