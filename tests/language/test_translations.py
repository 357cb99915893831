"""Each language's file, against the source. `make translations` mends what is stale."""

import pytest
from babel.messages.catalog import Catalog

from scripts.update_translations import update
from solver.engine.patterns import GREEN, GREY, YELLOW
from solver.language import ENGLISH, TAGS, Language, catalogues, ngettext, speaking
from solver.language.checking import faults_of, forms, is_translated
from solver.views.support.pages import examples

TRANSLATED = [language for language in TAGS.values() if language is not ENGLISH]


def keys(catalogue):
    return {(message.context, *forms(message.id)) for message in catalogue if message.id}


def faults(catalogue, source):
    yield from (f"missing: {key}" for key in keys(source) - keys(catalogue))
    yield from (f"stale: {key}" for key in keys(catalogue) - keys(source))
    for message in (message for message in catalogue if message.id):
        yield from (
            faults_of(message) if is_translated(message) else [f"not translated: {message.id}"]
        )


def test_there_are_four_translations():
    assert {language.tag for language in TRANSLATED} >= {"de", "es", "fr", "pt-BR"}


@pytest.mark.parametrize("language", TRANSLATED, ids=lambda language: language.tag)
def test_every_message_is_translated_with_its_placeholders_and_none_is_stale(language, source):
    assert list(faults(catalogues.read(language.file), source)) == []


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Row %(row)s", "Zeile %(zeile)s", "its placeholders differ"),
        ("Row %(row)s", "Zeile", "its placeholders differ"),
        ("Row %(row)s", "", "not translated"),
        ("All of it", "100 % davon", "a per cent sign"),
        ("<b>Go</b>", "<b>Los", "its tags differ"),
        ("Go", 'Drücke "Los"', "it has a mark"),
    ],
)
def test_a_faulty_translation_is_found(english, translation, fault):
    catalogue = Catalog("de")
    catalogue.add(english, translation)
    [found] = faults(catalogue, catalogue)
    assert found.startswith(fault)


def test_a_file_from_any_editor_is_read_and_a_slip_in_it_leaves_one_message_in_english(
    tmp_path, caplog
):
    text = TAGS["es"].file.read_text(encoding="utf-8").replace('"Opciones"', '"Ajustes 100%"')
    (tmp_path / "es.po").write_text(text, encoding="utf-8-sig", newline="\r\n")
    translations = Language("es", tmp_path / "es.po").translations
    assert (translations.gettext("Options"), translations.gettext("Undo")) == (
        "Options",
        "Deshacer",
    )
    assert "a per cent sign is not doubled: Ajustes 100%" in caplog.text


def test_a_changed_message_is_missing_and_then_needs_a_look(tmp_path):
    before, after, file = Catalog(), Catalog(), tmp_path / "de.po"
    before.add("That is too long.")
    after.add("That is far too long.")
    update(file, before)
    file.write_text(file.read_text().replace('long."\nmsgstr ""', 'long."\nmsgstr "Zu lang."'))
    assert not list(faults(catalogues.read(file), before))
    assert [fault[:5] for fault in faults(catalogues.read(file), after)] == ["missi", "stale"]
    update(file, after)
    assert list(faults(catalogues.read(file), after)) == ["not translated: That is far too long."]


@pytest.mark.parametrize(
    ("tag", "expected"),
    [
        ("en-gb", ["0 guesses", "1 guess", "2,315 guesses"]),
        ("fr", ["0 essai", "1 essai", "2\u202f315 essais"]),
        ("de", ["0 Versuche", "1 Versuch", "2.315 Versuche"]),
    ],
)
def test_plurals_follow_the_language(tag, expected):
    with speaking(TAGS[tag]):
        said = [ngettext("%(count)s guess", "%(count)s guesses", count) for count in (0, 1, 2315)]
    assert said == expected


@pytest.mark.sqlite_is_enough
@pytest.mark.parametrize("language", TAGS.values(), ids=lambda language: language.tag)
def test_abouts_examples_show_what_its_text_says(language, client, db):
    with speaking(language):
        shown = examples()

    def colours_of_the_repeat(clue):
        letter = max(clue.guess, key=clue.guess.count)
        return sorted(
            colour for each, colour in zip(clue.guess, clue.colours, strict=True) if each == letter
        )

    assert colours_of_the_repeat(shown["one_green"]) == [GREY, GREY, GREEN]
    assert colours_of_the_repeat(shown["two_yellow"]) == [YELLOW, YELLOW]
    page = client.get("/about", headers={"Accept-Language": language.tag}).text
    assert shown["splitter"].guess.upper() in page
