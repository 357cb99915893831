import pytest

from .player import Player


@pytest.fixture
def player(client, lists_loaded):
    return Player(client)
