import json
from datetime import date
from pathlib import Path

import pytest
from django.core.management import CommandError

from solver.engine.history import UsedWord
from solver.engine.spelling import Spelling
from solver.engine.types import InputError
from solver.models import WordList
from solver.reading.list_file import read_list

# The site made these files. They are never edited: every later version must read them.
VERSION_1 = Path(__file__).with_name("version-1.wordlist.json")
VERSION_2 = Path(__file__).with_name("version-2.wordlist.json")


@pytest.fixture
def no_spanish(db):
    """The file of version 1 has the slug of a list that has since been shipped."""
    WordList.objects.filter(slug="es").delete()


def changed(**parts):
    return json.dumps(json.loads(VERSION_1.read_bytes()) | parts)


def everything(slug):
    word_list = WordList.objects.get(slug=slug)
    past = set(word_list.past_answers.values_list("day", "word", "dated"))
    return word_list.name, word_list.published, word_list.word_fields(), past


def test_version_1_is_read(run, no_spanish):
    assert "New list: Español" in run("import_list", VERSION_1)
    word_list = WordList.objects.get(slug="es")
    content = word_list.content_with_history()
    assert (word_list.published, content.weighing) == (False, "counts")
    assert content.spelling == Spelling(fold_accents=True, keep="ñç")
    assert content.words == ["arbol", "cañon", "señor", "niños"]
    assert content.counts == {"arbol": 1.234, "señor": 900, "sueño": 7}
    assert content.blocked == {"cañon"}
    assert set(content.history) == {
        UsedWord(date(2024, 3, 3), "señor"),
        UsedWord(date(2024, 1, 1), "arbol", dated=False),
    }


def test_version_1_leaves_a_lists_language_and_shows_dotless_i_by_its_words(run):
    run("import_list", VERSION_1)
    assert WordList.objects.get(slug="es").language == "es"
    assert read_list(changed(answers=["kadın"])).content.spelling.dotless_i


def test_version_2_is_read_and_written(run, tmp_path):
    run("import_list", VERSION_2)
    word_list = WordList.objects.get(slug="own")
    assert (word_list.language, word_list.weighing) == ("tr", "softened")
    assert word_list.spelling == Spelling(True, "ñç", spell_out="äß", dotless_i=True)
    run("export_list", "own", tmp_path / "out.json")
    assert (tmp_path / "out.json").read_bytes() == VERSION_2.read_bytes()


def test_a_shipped_list_is_exported_deleted_and_imported_whole(run, tmp_path):
    before = everything("nyt")
    run("export_list", "nyt", tmp_path / "nyt.json")
    assert "No change" in run("import_list", tmp_path / "nyt.json")
    run("import_list", tmp_path / "nyt.json", "--slug", "Copy")  # This keeps the matrix in use.
    assert "The default list is now Original Wordle" in run("delete_list", "nyt")
    assert "dry run" in run("import_list", tmp_path / "nyt.json", "--dry-run")
    assert not WordList.objects.filter(slug="nyt").exists()
    assert "The default list is now New York Times" in run("import_list", tmp_path / "nyt.json")
    assert everything("nyt") == before
    assert everything("copy") == ("New York Times (2)", *before[1:])


def test_importing_over_a_list_keeps_its_words_as_a_version_and_its_past_answers(
    run, file, no_spanish
):
    run("import_list", VERSION_1)
    past = [
        {"day": day, "word": "cañon", "dated": True}
        for day in ("2024-03-04", "2999-01-01", "0026-01-01")
    ]
    output = run("import_list", file("new.json", changed(guesses=[], past_answers=past)))
    for line in ("This replaces Español", "has not ended everywhere: 1", "before 2021: 1"):
        assert line in output
    word_list = WordList.objects.get(slug="es")
    assert (word_list.guesses, word_list.versions.get().guesses) == ("", "niños\n")
    assert word_list.past_answers.count() == 3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_is_the_same(encoding):
    again = VERSION_1.read_text("utf-8").replace("\n", "\r\n").encode(encoding)
    assert read_list(again) == read_list(VERSION_1.read_bytes())


DAY = {"day": "2024-01-01", "word": "señor", "dated": True}
FAULTS = {
    "format version 4, and this Wordlesite reads up to 3": lambda: changed(version=4, more=1),
    "lacks “language”": lambda: changed(version=2),
    "“version” must be": lambda: changed(version="1"),
    "not a whole-list file": lambda: "batch\ncatch",
    "only Export": lambda: '["batch"]',
    "damaged or cut short: line": lambda: VERSION_1.read_bytes()[:-30],
    "not text in UTF-8": lambda: VERSION_1.read_text("utf-8").encode("cp1252"),
    "nesting": lambda: "[" * 100_000,
    "limit of 20 MB": lambda: b" " * 20_000_001,
    "“answers” is past the limit": lambda: changed(answers=[0] * 100_001),
    "gives “name” twice": lambda: changed().replace("{", '{"name": "x", ', 1),
    "“blocked”, which is no part": lambda: changed(blocked=[]),
    "lacks “slug”": lambda: changed().replace('"slug": "es", ', ""),
    "“published” as true or false": lambda: changed(published="no"),
    "“name” must be": lambda: changed(name="a\0b"),
    "plain text": lambda: changed(name="\x1b[32mGreen"),
    "A slug is": lambda: changed(slug="../x"),
    "“weighing” must be": lambda: changed(weighing="heavy"),
    "“keep_letters” must be": lambda: changed(keep_letters="ñ,"),
    "at least one answer": lambda: changed(answers=[]),
    "Item 2 of “guesses”, “=1.2”": lambda: changed(guesses=["niños", "=1+2"]),
    "“cat” has 3 letters, not 5": lambda: changed(never_suggest=["cat"]),
    "count of “arbol”": lambda: changed(counts={"arbol": float("nan")}),
    "count of “señor”": lambda: changed(counts={"señor": 10**400}),
    "two entries for 2024-01-01": lambda: changed(past_answers=[DAY, DAY]),
    "“1/2/24” is not a date": lambda: changed(past_answers=[DAY | {"day": "1/2/24"}]),
    "Past answer 1 must be an object": lambda: changed(past_answers=["señor"]),
}


@pytest.mark.parametrize("cause", FAULTS, ids=range(len(FAULTS)))
def test_a_faulty_file_is_refused_by_its_cause(cause):
    with pytest.raises(InputError, match=cause):
        read_list(FAULTS[cause]())


def test_a_file_is_held_to_the_limits_of_any_import(run, file):
    words = [chr(0x4E00 + number) * 5 for number in range(201)]
    with pytest.raises(CommandError, match=r"big\.json: The words use \d+ different letters"):
        run("import_list", file("big.json", changed(answers=words)))


def test_export_replaces_only_an_earlier_export(run, file, tmp_path):
    notes, earlier = file("notes.txt", "mine"), file("earlier.json", changed())
    with pytest.raises(CommandError, match="not an earlier export"):
        run("export_list", "original", notes)
    with pytest.raises(CommandError, match="Cannot write"):
        run("export_list", "original", tmp_path / "nowhere" / "list.json")
    run("export_list", "original", earlier)
    assert (notes.read_text(), read_list(earlier.read_bytes()).slug) == ("mine", "original")


@pytest.mark.parametrize(
    ("slug", "message"), [("", "A slug is"), ("none", "no word list"), ("nyt", "last published")]
)
def test_delete_refuses(run, slug, message):
    WordList.objects.exclude(slug="nyt").update(published=False)
    with pytest.raises(CommandError, match=message):
        run("delete_list", slug)
    assert WordList.objects.count() == 11
