"""A list whose matrix the disk cannot hold is never saved."""

import errno
import os

import pytest
from django.core.management import CommandError

from solver.models import WordList
from solver.wordlists import space

from ..admin.editor import LISTS, Editor
from .test_whole_list import changed


@pytest.fixture(params=["a new list", "new words", "a whole list"])
def command(request, file):
    if request.param == "a whole list":
        return "import_list", file("list.json", changed(answers=["roomy"]))
    slug = "new" if request.param == "a new list" else "original"
    return "import_words", slug, "--answers", file("words.txt", "roomy")


def lists():
    return list(WordList.objects.values_list("slug", "matrix"))


def test_a_command_checks_the_space_first(run, command, monkeypatch):
    before = lists()
    monkeypatch.setattr(space, "SPARE_BYTES", 10**18)
    with pytest.raises(CommandError, match="MB free, so nothing was saved"):
        run(*command)
    assert lists() == before


def test_a_build_that_fails_saves_nothing(run, command, monkeypatch):
    def fill_up(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = lists()
    monkeypatch.setattr(os, "fsync", fill_up)
    with pytest.raises(CommandError, match="nothing was saved: No space left"):
        run(*command)
    assert lists() == before


def test_the_admin_checks_at_the_preview_and_again_on_confirming(
    admin_client, lists_loaded, monkeypatch
):
    editor = Editor(admin_client).open(f"{LISTS}add/").submit(name="A", slug="a", answers="roomy")
    monkeypatch.setattr(space, "SPARE_BYTES", 10**18)
    assert "MB free" in editor.confirm().text
    assert "MB free" in editor.submit().page.select_one(".errornote").text
    assert not WordList.objects.filter(slug="a").exists()
