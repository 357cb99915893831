"""A list that folds accents keeps them to show, through every way of changing it."""

import json

import pytest

from solver.models import WordList

from ..admin.editor import LISTS, Editor

pytestmark = pytest.mark.sqlite_is_enough
ACCENTS = {"acao": "ação", "irma": "irmã", "cafe": "café"}


def spellings(slug="meu"):
    return WordList.objects.get(slug=slug).content().spellings


@pytest.fixture
def editor(admin_client):
    return Editor(admin_client)


@pytest.fixture
def own(editor):
    answers = "AÇÃO\nirma\u0303\ncasa\ngato"
    return editor.create("meu", answers=answers, guesses="Café", fold_accents="on")


@pytest.mark.parametrize(
    ("files", "kept"),
    [
        ({"answers": "sábia\nsabia\nsabiá"}, "sábia"),
        ({"answers": "sábia 2\nsabia 3\nsabiá 9"}, "sabiá"),
        ({"answers": "sábia 2\nsabia 30\nsabiá 9"}, None),
        ({"answers": "sábia\nsabiá", "counts": "sábia 2\nsabiá 9"}, "sabiá"),
        ({"answers": "sabia\nmundo", "counts": "sábia 2\nmundo 9"}, None),
    ],
)
def test_of_words_that_fold_to_one_the_commonest_is_shown(editor, files, kept):
    editor.create("meu", fold_accents="on", **files)
    assert spellings().get("sabia") == kept


def test_a_letter_that_is_written_as_two_stays_so(editor):
    editor.create("meu", answers="Höhe\nCafés", fold_accents="on", spell_out="ö")
    assert spellings() == {"cafes": "cafés"}


def test_a_few_words_bring_their_accents_and_take_none_away(editor, own):
    assert spellings() == ACCENTS
    editor.open_list(own, "few").submit(answers="maçã\nacao", remove="irma").confirm()
    assert spellings() == {"acao": "ação", "cafe": "café", "maca": "maçã"}
    editor.open_list(own, f"versions/{own.versions.get().id}").confirm()
    assert spellings() == ACCENTS


def test_the_box_of_answers_shows_accents_and_changes_them(editor, own):
    assert editor.open_list(own, "words").fields()["answers"].split()[0] == "ação"
    assert "Spellings changed: 2 gáto, irma" in editor.submit(answers="ação\nirma\ngáto").text
    editor.confirm()
    assert spellings() == {"acao": "ação", "cafe": "café", "gato": "gáto"}


def test_words_without_accents_leave_them_as_they_were(editor, own):
    editor.open_list(own, "words").submit(answers="acao\nirma\nmaçã").confirm()
    assert spellings() == ACCENTS | {"maca": "maçã"}


def test_without_folding_the_words_are_as_they_were_spelt(editor, own):
    editor.open_list(own, "words").submit(counts="acao 9").confirm()
    editor.open_list(own, "words").submit(fold_accents=None).confirm()
    content = WordList.objects.get(slug="meu").content()
    assert content.words == ["ação", "casa", "gato", "irmã", "café"]
    assert (content.counts, content.spellings) == ({"ação": 9}, {})


def test_exports_have_them_and_the_command_only_if_asked(editor, own, run):
    download = editor.client.get(f"{LISTS}{own.id}/export/answers.txt").text
    assert download == run("export_words", "meu", "--accents") == "ação\ncasa\ngato\nirmã\n"
    assert run("export_words", "meu") == "acao\ncasa\ngato\nirma\n"


def test_the_whole_list_file_has_them_in_its_old_format(own, run, tmp_path):
    run("export_list", "meu", file := tmp_path / "meu.json")
    parts = json.loads(file.read_bytes())
    assert (parts["version"], parts["guesses"]) == (2, ["café"])
    run("import_list", file, "--slug", "outro")
    assert spellings("outro") == ACCENTS


@pytest.mark.parametrize(("slug", "is_deleted"), [("pt", False), ("pt", True), ("pt-2", True)])
def test_a_file_from_before_spellings_takes_those_of_its_list(own, run, tmp_path, slug, is_deleted):
    run("export_list", "meu", file := tmp_path / "pt.json")
    plain = {"slug": slug, "name": "Meu 2", "answers": ["aviao", "mundo"], "guesses": []}
    if is_deleted:
        WordList.objects.filter(slug="pt").delete()
    if slug != "pt":
        plain |= {"version": 3, "shipped_as": "pt", "versions": []}
    file.write_text(json.dumps(json.loads(file.read_bytes()) | plain))
    run("import_list", file)
    assert spellings(slug) == {"aviao": "avião"}


def test_an_edit_of_the_shipped_portuguese_keeps_them(editor):
    stored, before = WordList.objects.get(slug="pt"), spellings("pt")
    editor.open_list(stored, "few").submit(remove="mundo").confirm()
    assert spellings("pt") == before
    assert (before["aviao"], before["acoes"], before.get("sabia")) == ("avião", "ações", None)
