"""The second files of the Spanish, French, German and Portuguese lists, and the upgrade to them."""

import hashlib
from dataclasses import replace
from importlib import import_module

import pytest
from django.apps import apps

from solver.data import shipped
from solver.engine.chances import ChanceModel
from solver.engine.spelling import Spelling
from solver.game.game import Game
from solver.models import WordList
from solver.practice.game import Practice
from solver.wordlists import store
from solver.wordlists.columns import word_fields

from ..helpers import shipped_lexicon
from ..prepared import ROOT
from .test_on_demand import SCHEMA_EDITOR

upgrade = import_module("solver.migrations.0015_revised_lists")
DIGESTS = {
    "de-2": "514a9179",
    "de": "2644e75c",
    "en4": "c33bbea6",
    "en6": "f55c46ef",
    "en7": "195d03f6",
    "en8": "e48196ab",
    "es-2": "55210540",
    "es": "8f650de0",
    "fr-2": "44db2ffa",
    "fr-conjugated": "a080db17",
    "fr": "7a64c22c",
    "pt-2": "9f91e101",
    "pt-spellings": "bd468b81",
    "pt": "d71a092b",
}


def released(slug):
    entries = upgrade.read(slug)
    counts = {word: float(count) for word, count in entries.items() if count}
    return replace(shipped.content(slug), answers=frozenset(entries), counts=counts, spellings={})


def upgraded(slug, *edits, **settings):
    """Make each edit of the released list in turn, and then upgrade."""
    upgrade.unrevise(apps, SCHEMA_EDITOR)
    for fields in [*(word_fields(edit, earlier=released(slug)) for edit in edits), settings]:
        stored = WordList.objects.get(slug=slug)
        store.update(stored, stored.revision, fields, "an admin")
    WordList.objects.get(slug=slug).versions.earliest("id").delete()  # It has today's file.
    upgrade.revise(apps, SCHEMA_EDITOR)
    upgrade.add_spellings(apps, SCHEMA_EDITOR)
    stored = WordList.objects.get(slug=slug)
    assert stored.word_fields() == word_fields(stored.content(), earlier=stored.content())
    return stored


def test_the_files_that_migrations_read_never_change():
    files = (shipped.DATA / "languages").iterdir()
    assert {
        file.stem: hashlib.sha256(file.read_bytes()).hexdigest()[:8] for file in files
    } == DIGESTS


def labelled(name, slug):
    lines = (ROOT / "scripts" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines if line.startswith(slug) for word in line.split()[1:]}


def familiar(slug):
    content = shipped.content(slug)
    model = ChanceModel(content)
    return {w for w in content.answers - content.usage.seldom if not model.rare[model.index[w]]}


@pytest.mark.parametrize("slug", shipped.REVISED)
def test_no_word_is_dropped_and_no_obscenity_is_likely(slug):
    content = shipped.content(slug)
    assert released(slug).answers < content.answers
    unlikely = labelled("not_likely", slug)
    assert len(unlikely & content.answers) > 20
    assert not unlikely & content.counts.keys()


@pytest.mark.parametrize("slug", shipped.REVISED)
def test_a_word_labelled_as_not_familiar_has_the_least_count(slug):
    counts = shipped.content(slug).counts
    assert {counts.get(word) for word in labelled("not_familiar", slug)} == {shipped.SELDOM_COUNT}


@pytest.mark.parametrize(
    ("slug", "words"),
    [
        ("es", "perra coger semen mamar chupa choto chota"),
        ("es", "morel multi statu genta hazlo grand grant carla berta praza"),
        ("es", "drink steak stick links wagon ñampi jugad"),
        ("fr", "penis vagin porno sucer viols viole nazis nazie plouc"),
        ("fr", "etais auras aille sente tiens dites parce"),
        ("de", "arier juden rasse porno orgie geile lesbe idiot kotze"),
        ("de", "shoah covid rutte knorr krupp hanke wasen hater taser rates"),
        ("pt", "monhe boche veado tesao chupa pilas orgia"),
        ("pt", "henry patel dembe jimbo sansa tiana clear watts dumbo moria"),
        ("pt", "facto miuda bofia guiao cupao"),
    ],
)
def test_offensive_foreign_and_odd_words_can_be_played_but_are_not_familiar(slug, words):
    assert set(words.split()) <= shipped.content(slug).answers - familiar(slug)


@pytest.mark.parametrize(
    ("slug", "words"),
    [
        ("es", "perro negro leche playa"),
        ("fr", "porte reste armes aimee promu"),
        ("de", "danke tulpe tanne abend"),
        ("pt", "cupom praia preto viola"),
    ],
)
def test_neutral_everyday_words_are_familiar(slug, words):
    assert set(words.split()) <= familiar(slug)


def test_a_german_word_that_only_the_news_counted_does_not_outweigh_an_everyday_one():
    counts = shipped.content("de").counts
    assert counts["eklat"] <= min(counts["tulpe"], counts["danke"])


def test_a_french_verb_with_a_person_lends_no_count_to_a_rare_participle():
    assert shipped.content("fr").counts["ouvre"] == shipped.SELDOM_COUNT


@pytest.mark.parametrize(
    ("slug", "likely", "rare"),
    [
        ("es", "kilos kiwis koala kayak vodka gatos pizza", "abaja joder"),
        ("fr", "ozone sushi prise etant aimee", "avait avons merde"),
        ("de", "ziege tulpe wespe kebab audio", "obama"),
        ("pt", "urubu xampu cupom", "abais"),
    ],
)
def test_everyday_words_are_likely(slug, likely, rare):
    model = ChanceModel(shipped.content(slug))
    words = f"{likely} {rare}".split()
    assert [word for word in words if model.rare[model.index[word]]] == rare.split()


@pytest.mark.sqlite_is_enough
def test_what_is_known_of_french_follows_a_copy(db):
    copy = store.duplicate(WordList.objects.get(slug="fr"))
    usage = copy.content_with_history().usage
    assert usage == shipped.content("fr").usage
    assert {"avait", "avons", "avoir", "prise", "aimee"} & usage.often_refused == {"avait", "avons"}


def test_a_count_of_five_on_an_admins_own_list_is_only_a_count():
    assert shipped.usage("es", {"perro": 5, "koala": 5, "kendo": 900}).seldom == {"koala"}


def test_a_list_with_only_new_settings_keeps_them_and_gets_the_new_words(db):
    stored = upgraded("es", name="Mía", published=False, weighing="equal", blocked="perro\n")
    assert (stored.name, stored.published, stored.answers) == ("Mía", False, "")
    content = stored.content()
    assert (content.weighing, content.blocked) == ("equal", {"perro"})
    assert content.answers == shipped.content("es").answers


def test_a_list_that_was_put_back_as_released_gets_every_new_word(db):
    old, new = released("de"), shipped.content("de")
    stored = upgraded("de", replace(old, answers=new.answers), old)
    assert stored.content().answers == new.answers


def test_an_edited_list_keeps_its_edits_and_gains_the_rest(db):
    old, new = released("es"), shipped.content("es")
    counts = {**old.counts, "mundo": 7.5, "zzzzz": 3}
    del counts["noche"]
    edit = replace(
        old,
        answers=old.answers - {"perro", "gente"} | {"zzzzz", "kebab"},
        guesses=frozenset({"gente", "kayak"}),
        counts=counts,
    )
    stored = upgraded("es", replace(edit, answers=edit.answers | {"vodka"}), edit)
    content = stored.content()
    assert content.answers == new.answers - {"perro", "gente", "kayak", "vodka"} | {"zzzzz"}
    assert content.guesses == edit.guesses
    theirs = {word: content.counts.get(word) for word in ("mundo", "zzzzz", "noche")}
    assert theirs == {"mundo": 7.5, "zzzzz": 3, "noche": None}
    assert all(content.counts[word] == new.counts[word] for word in ("kilos", "kebab", "yogur"))
    before = stored.versions.first().content()
    assert (before.answers, before.counts) == (edit.answers, edit.counts)


@pytest.mark.sqlite_is_enough
def test_an_admins_own_counts_are_not_mixed_with_ours(db):
    edit = replace(released("de"), counts={"haben": 0.5, "leben": 0.25})
    content = upgraded("de", edit).content()
    assert (content.answers, content.counts) == (shipped.content("de").answers, edit.counts)


@pytest.mark.sqlite_is_enough
@pytest.mark.parametrize(
    "change", [{"answers": frozenset({"haben", "leben"})}, {"spelling": Spelling()}]
)
def test_a_list_that_has_become_another_is_left_alone(db, change):
    edit = replace(released("de"), **change)
    stored = upgraded("de", edit)
    assert (stored.word_fields(), stored.versions.count()) == (word_fields(edit, edit), 0)


@pytest.mark.sqlite_is_enough
def test_an_edited_portuguese_list_and_its_versions_get_their_accents(db):
    old = released("pt")
    stored = upgraded("pt", replace(old, answers=old.answers - {"mundo"}))
    for words in (stored, stored.versions.get()):
        assert words.content().spellings["aviao"] == "avião"


@pytest.mark.sqlite_is_enough
def test_a_deleted_list_is_not_brought_back(db):
    WordList.objects.filter(slug="pt").delete()
    upgrade.revise(apps, SCHEMA_EDITOR)
    upgrade.add_spellings(apps, SCHEMA_EDITOR)
    assert not WordList.objects.filter(language="pt").exists()


def test_a_practice_game_or_challenge_that_hides_a_conjugated_form_goes_on():
    lexicon = shipped_lexicon("fr")
    assert lexicon.index["avait"] in lexicon.last_resorts
    assert Practice(Game("fr"), ("avait",)).suits(lexicon)
