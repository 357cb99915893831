import pytest

from .editor import Editor


@pytest.fixture
def editor(admin_client, lists_loaded):
    return Editor(admin_client)


@pytest.fixture
def small(editor):
    return editor.create("small", answers="batch catch hatch latch", guesses="climb")
