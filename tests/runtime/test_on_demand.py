"""The shipped lists that are built only when someone picks them. Only small ones are built here."""

import json
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import connection

from solver.data import shipped
from solver.engine.content import ListContent
from solver.models import WordList
from solver.runtime import lexicons
from solver.runtime.languages import own_name
from solver.wordlists import store
from solver.wordlists.columns import word_fields
from wordlesite.hosting import startup

from ..admin.editor import LISTS, Editor
from ..servers import wait_until
from .test_changing_lists import slow_builds  # noqa: F401

upgrade = import_module("solver.migrations.0004_lists_on_demand")
SCHEMA_EDITOR = SimpleNamespace(connection=connection)


def in_use():
    return {slug for slug in shipped.ON_DEMAND if lexicons.every_list()[slug].wanted}


def forget(listing):
    """Leave the list as a worker that has never been asked for it has it."""
    lexicons._loaded.pop(listing.id, None)
    lexicons._builds.pop(listing.id, None)


@pytest.fixture
def german(lists_loaded, settings):
    listing = lexicons.find("de")
    yield listing
    forget(listing)
    (settings.MATRIX_DIR / f"{listing.matrix}.matrix").unlink(missing_ok=True)


@pytest.mark.parametrize("slug", shipped.ON_DEMAND)
def test_a_row_holds_no_words_and_describes_its_file(db, slug):
    stored, source = WordList.objects.get(slug=slug), shipped.ON_DEMAND[slug]
    assert (stored.answers, stored.counts) == ("", "")
    assert (stored.name, stored.language, stored.length, stored.spelling) == source
    assert stored.word_fields() == word_fields(shipped.content(slug))


def test_nothing_is_built_until_it_is_picked(german, admin_client):
    lexicons.refresh()
    assert admin_client.get("/healthz").status_code == 200
    assert Editor(admin_client).open(LISTS).text.count("Built when first picked") == 8
    assert (in_use(), german.pickable) == (set(), True)


@pytest.mark.usefixtures("german")
def test_the_api_says_to_wait_and_then_answers(client, slow_builds):  # noqa: F811
    address = "/api/v1/advice?list=de&strategy=bits&rows=GRÜN:22222"
    assert (client.get(address).status_code, lexicons.prepare(lexicons.find("de"))) == (503, False)
    slow_builds.set()
    wait_until(lambda: lexicons.prepare(lexicons.find("de")))
    assert client.get(address).json()["words"][0]["word"] == "gruen"
    assert in_use() == {"de"}


def test_a_command_waits_and_other_processes_then_load_the_list(german, run):
    advice = json.loads(run("advise", "--list", "de", "--json", "Spaß:22222"))
    assert (advice["likely"], german.loaded) == (1, False)
    startup.warm_up()
    assert (german.loaded, in_use()) == (True, {"de"})


@pytest.mark.parametrize("by_admin", [True, False])
def test_hiding_one_frees_its_disk(german, client, settings, by_admin):
    matrix = lexicons.build_now(german).file.path
    if by_admin:
        WordList.objects.filter(slug="de").update(published=False)
    else:
        settings.HIDDEN_LISTS = {"de"}
    lexicons.refresh()
    assert (matrix.exists(), german.loaded) == (False, False)
    assert client.get("/api/v1/advice?list=de").status_code == 404


def test_the_default_is_built_at_the_start_and_never_hidden(german, settings):
    settings.HIDDEN_LISTS = {"de"}
    store.update(WordList.objects.get(slug="de"), 1, {"is_default": True}, "a test")
    startup.warm_up()
    assert lexicons.find(None).slug == "de"


def test_an_admin_can_read_edit_and_reset_one(german, admin_client, run):
    editor, stored = Editor(admin_client), WordList.objects.get(slug="de")
    assert (
        "HOEHE On the list As an answer"
        in editor.open(f"{LISTS}{stored.id}/look-up/?word=Höhe").text
    )
    editor.open_list(stored).submit(name="German")
    assert WordList.objects.get(slug="de").answers == ""
    editor.open_list(stored, "few").submit(remove="Höhe").confirm()
    assert len(run("export_words", "de").split()) == stored.answer_count - 1
    editor.open_list(stored, "reset").confirm()
    assert WordList.objects.get(slug="de").word_fields() == stored.word_fields()
    assert in_use() == set()


def test_an_upgrade_leaves_an_admins_lists_alone(db):
    upgrade.remove_lists(apps, SCHEMA_EDITOR)
    for slug, name in [("es", "español"), ("es-2", "Deutsch")]:
        store.create(slug, name, word_fields(ListContent(frozenset({"perro"}))))
    own = WordList.objects.filter(shipped_as="")
    before = list(own.values())
    upgrade.add_lists(apps, SCHEMA_EDITOR)
    assert list(own.values()) == before
    added = WordList.objects.filter(shipped_as__in=["es", "de"])
    names = [("es-3", "Español (2)"), ("de", "Deutsch (2)")]
    assert list(added.values_list("slug", "name")) == names
    assert added[0].content().answers == shipped.content("es").answers
    assert (added[0].resets_to, own.get(slug="es").resets_to) == ("es", "")


def test_an_upgrade_finds_the_lists_with_dotless_i(db):
    store.create("tr", "Türkçe", word_fields(ListContent(frozenset({"kadın", "kitap"}))))
    upgrade.mark_dotless_i(apps, SCHEMA_EDITOR)
    assert [each.slug for each in WordList.objects.filter(dotless_i=True)] == ["tr"]


def test_a_deleted_one_stays_deleted(run):
    run("delete_list", "fr")
    call_command("migrate", verbosity=0)
    startup.warm_up()
    assert not WordList.objects.filter(shipped_as="fr").exists()


def test_a_listing_gives_its_language_and_length(db):
    found = {slug: (own_name(x.language), x.length) for slug, x in lexicons.published().items()}
    assert [found[slug] for slug in ("nyt", "en8")] == [("English", 5), ("English", 8)]
    assert all(found[slug] == (shipped.NAMES[slug], 5) for slug in ("es", "fr", "de", "pt"))
    assert (own_name("xx"), own_name("")) == ("xx", "")


@pytest.mark.sqlite_is_enough
def test_waiting_for_a_list_is_not_logged_as_an_error(client, db, monkeypatch, caplog):
    monkeypatch.setattr(lexicons, "start_build", lambda _: None)
    monkeypatch.setattr(lexicons, "_loaded", {})
    assert client.get("/words?list=original").status_code == 503
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
