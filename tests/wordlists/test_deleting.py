import json
import shlex
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.core.management import CommandError
from django.db import connection

from solver.engine.types import InputError
from solver.models import WordList
from solver.reading.list_file import read_list
from solver.wordlists import store

from .test_whole_list import VERSION_2, everything


def copy_named_in(message):
    return shlex.split(message.partition("wordlesite import_list ")[2].splitlines()[0])[0]


def with_versions(slug):
    word_list = WordList.objects.get(slug=slug)
    versions = [(v.replaced, v.replaced_by, v.word_fields()) for v in word_list.versions.all()]
    return everything(slug), word_list.language, word_list.shipped_as, versions


def default():
    return WordList.objects.get(is_default=True).slug


@pytest.fixture
def own(run, file):
    """A list with past answers and two versions."""
    run("import_list", VERSION_2)
    for words in ("batch catch", "hatch latch"):
        run("import_words", "own", "--answers", file("words.txt", words))
    return WordList.objects.get(slug="own")


def test_a_deleted_list_comes_back_whole_from_its_copy(run, own):
    before = with_versions("own")
    copy = copy_named_in(run("delete_list", "own"))
    assert "Versions added: 2" in run("import_list", copy)
    assert "No change" in run("import_list", copy)
    assert with_versions("own") == before


def test_a_shipped_list_comes_back_as_one(run):
    before = with_versions("en4")
    run("import_list", copy_named_in(run("delete_list", "en4")))
    assert with_versions("en4") == before
    run("delete_list", "en4")  # This removes its matrix, which other tests expect not to exist.


def test_a_fault_in_a_version_is_named(run, own):
    parts = json.loads(Path(copy_named_in(run("delete_list", "own"))).read_bytes())
    for fault in ({"replaced": "once"}, {"answers": []}, {"more": 1}):
        with pytest.raises(InputError, match="Version 1"):
            read_list(json.dumps(parts | {"versions": [parts["versions"][0] | fault]}))


def test_nothing_is_deleted_if_no_copy_can_be_kept(run, own, settings, file):
    settings.DATA_DIR = file("replaced", "This is in the folder's place.").parent
    with pytest.raises(CommandError, match="so nothing was deleted"):
        run("delete_list", "own")
    assert own.versions.count() == 2


@pytest.mark.parametrize(("chosen", "expected"), [(None, "own"), ("original", "original")])
def test_a_default_returns_as_the_default_unless_another_was_chosen(run, own, chosen, expected):
    store.update(own, own.revision, {"is_default": True, "published": True}, "a test")
    copy = copy_named_in(run("delete_list", "own"))
    assert default() == "nyt"
    if chosen:
        other = WordList.objects.get(slug=chosen)
        store.update(other, other.revision, {"is_default": True}, "a test")
    run("import_list", copy)
    assert default() == expected


def test_two_lists_cannot_share_a_name(run, own, file):
    words = file("words.txt", "batch")
    for slug in ("new", "own"):
        with pytest.raises(CommandError, match="Another list has the name"):
            run("import_words", slug, "--answers", words, "--name", "new york  TIMES")
    assert "This one is" in run("import_list", VERSION_2, "--slug", "again")
    assert WordList.objects.get(slug="again").name == f"{own.name} (2)"


def test_an_upgrade_numbers_the_names_that_were_shared(db):
    for slug, name in {"original": "new york times", "dictionary": "New York Times (2)"}.items():
        WordList.objects.filter(slug=slug).update(name=name)
    upgrade = import_module("solver.migrations.0006_hosts_choices")
    upgrade.number_shared_names(apps, SimpleNamespace(connection=connection))
    names = ["New York Times", "new york times (3)", "New York Times (2)"]
    assert [word_list.name for word_list in WordList.objects.all()[:3]] == names
