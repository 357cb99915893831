import io

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from solver.data import shipped
from solver.models import WordList
from solver.wordlists import store

from ..helpers import made_up_words
from ..servers import wait_until
from .editor import LISTS, Editor


def answers(word_list):
    return WordList.objects.get(id=word_list.id).answers.split()


def listed(client, slug):
    reply = client.get("/api/v1/advice", {"list": slug, "strategy": "bits"})
    return [word["word"] for word in reply.json().get("words", [])]


def test_an_import_shows_what_would_change_and_waits_for_confirmation(editor, small):
    upload = SimpleUploadedFile(
        "new.csv", "Word\r\nBATCH\r\nmatch\r\ncat\r\nmatch\r\n".encode("utf-16")
    )
    editor.open_list(small).follow("Edit or import words").submit(answers_file=upload)
    for shown in [
        "Answers added: 1 match",
        "removed: 3 catch, hatch, latch",
        "4 cat has 3",
        "5 match duplicate",
    ]:
        assert shown in editor.text
    assert len(answers(small)) == 4
    editor.confirm()
    assert listed(editor.client, "small") == ["batch", "match"]


def test_a_file_that_cannot_be_read_changes_nothing_and_keeps_the_form(editor, small):
    upload = SimpleUploadedFile("counts.pdf", b"%PDF-1.7")
    editor.open_list(small, "words").submit(answers="watch", counts_file=upload)
    assert "counts.pdf:" in editor.text
    assert editor.page.select_one("#id_answers").text.strip() == "watch"
    assert len(answers(small)) == 4


@pytest.mark.parametrize("slug", shipped.NAMES)
def test_saving_a_list_as_it_is_changes_nothing(editor, slug):
    editor.open_list(WordList.objects.get(slug=slug), "words").submit()
    assert "Nothing would change" in editor.text


def test_a_few_words_are_added_and_removed(editor, small):
    editor.open_list(small, "few").submit(
        answers="Watch, climb", guesses="latch", remove="batch\nzzzzz"
    )
    assert "not removed: 1. zzzzz" in editor.text
    editor.confirm()
    small.refresh_from_db()
    assert (small.answers.split(), small.guesses) == (
        ["catch", "climb", "hatch", "watch"],
        "latch\n",
    )
    editor.open_list(small, "few").submit(remove="catch climb hatch watch")
    assert "at least one answer" in editor.text


def test_an_earlier_version_is_restored_and_a_shipped_list_reset(editor, small):
    editor.open_list(small, "few").submit(remove="batch").confirm()
    editor.open_list(small, "versions").follow("Restore…").confirm()
    assert "batch" in answers(small)
    original = WordList.objects.get(slug="original")
    editor.open_list(original, "few").submit(remove="cigar").confirm()
    editor.open_list(original, "versions").follow("Reset to the shipped list…").confirm()
    assert WordList.objects.get(slug="original").word_fields() == original.word_fields()


def test_only_recent_versions_are_kept(small):
    for revision in range(1, store.KEPT_VERSIONS + 5):
        store.update(small, revision, {"blocked": str(revision)}, "a test")
    assert small.versions.count() == store.KEPT_VERSIONS


@pytest.mark.parametrize(
    "late",
    [
        lambda editor, small: editor.open_list(small),
        lambda editor, small: editor.open_list(small, "words"),
        lambda editor, small: editor.open_list(small, "few").submit(remove="catch"),
    ],
    ids=["settings", "words", "preview"],
)
def test_two_admins_do_not_overwrite_each_other(editor, small, late):
    other = late(Editor(editor.client), small)
    editor.open_list(small, "few").submit(answers="watch").confirm()
    assert "Someone else changed this list" in other.submit().text
    assert answers(small) == ["batch", "catch", "hatch", "latch", "watch"]


def test_a_preview_cannot_be_confirmed_on_another_list(editor, small):
    editor.open_list(small, "few").submit(remove="catch")
    editor.url = f"{LISTS}{WordList.objects.get(slug='nyt').id}/few/"
    assert "nothing was saved" in editor.submit().text


def test_a_duplicate_starts_hidden_with_the_same_words_and_history(editor):
    nyt = WordList.objects.get(slug="nyt")
    editor.client.post(f"{LISTS}{nyt.id}/duplicate/")
    copy = WordList.objects.get(slug="nyt-2")
    assert (copy.published, copy.content_with_history()) == (False, nyt.content_with_history())
    assert editor.client.get("/api/v1/advice?list=nyt-2").status_code == 404


def test_there_is_always_one_published_default(editor, small):
    def default():
        return WordList.objects.get(is_default=True, published=True).slug

    editor.open_list(small).submit(is_default="on")
    assert default() == "small"
    editor.open_list(small).submit(published=None)
    assert default() == "nyt"
    editor.open_list(WordList.objects.get(slug="nyt"), "delete").submit()
    assert default() == "original"


def test_the_last_published_list_stays(editor):
    everything = {"action": "delete_selected", "post": "yes"}
    editor.client.post(
        LISTS, everything | {"_selected_action": [w.id for w in WordList.objects.all()]}
    )
    assert WordList.objects.count() == 11
    WordList.objects.exclude(slug="nyt").update(published=False)
    nyt = WordList.objects.get(slug="nyt")
    assert "cannot be hidden" in editor.open_list(nyt).submit(published=None).text
    editor.client.post(f"{LISTS}{nyt.id}/delete/", {"post": "yes"})
    assert WordList.objects.get(id=nyt.id).published


def test_weighing_and_blocked_words_reach_players(editor):
    word_list = editor.create("counted", answers="batch 10\ncatch 30\nhatch 60", weighing="equal")
    assert listed(editor.client, "counted") == ["batch", "catch", "hatch"]
    assert "Line 2: cat" in editor.open_list(word_list).submit(blocked="hatch\ncat").text
    editor.submit(weighing="counts", blocked="HATCH")
    advice = editor.client.get("/api/v1/advice?list=counted&rows=zzzzz:00000").json()
    assert advice["words"][0] == {"word": "hatch", "chance": pytest.approx(0.6), "used": False}
    assert "hatch" not in [advice["best"]["word"], *(s["word"] for s in advice["suggestions"])]


def test_the_overview(editor, small):
    wait_until(lambda: "Being built" not in editor.open(LISTS).text)
    assert "Ready 6,476 + 0 5 TARES, 6.23 bits 40.0 MB" in editor.text
    assert "Ready 4 + 1 5 CLIMB, 2.00 bits 20 bytes" in editor.text


@pytest.mark.parametrize(
    ("slug", "word", "facts"),
    [
        ("nyt", " CIGAR", ["As an answer", "1 in", "105,474", "By 2025-09-29"]),
        ("original", "aahed", ["As an extra guess", "Not as far as is known"]),
        ("original", "<b>", ["On the list No", "<B>"]),
    ],
)
def test_looking_a_word_up(editor, slug, word, facts):
    editor.open(f"{LISTS}{WordList.objects.get(slug=slug).id}/look-up/?word={word}")
    assert all(fact in editor.text for fact in facts), editor.text


@pytest.mark.parametrize("kind", ["txt", "xlsx"])
def test_an_export_imports_as_the_same_list(editor, kind):
    first = editor.create("first", answers="false 2\nguess 1.2340\nwords 1,000")
    files = {
        f"{part}_file": SimpleUploadedFile(
            part, editor.client.get(f"{LISTS}{first.id}/export/{part}.{kind}").content
        )
        for part in ("answers", "counts")
    }
    assert editor.create("second", **files).word_fields() == first.word_fields()


def test_exported_words_are_text_in_a_spreadsheet(editor):
    word_list = editor.create("truth", answers="false")
    export = editor.client.get(f"{LISTS}{word_list.id}/export/answers.xlsx").content
    cell = openpyxl.load_workbook(io.BytesIO(export)).active["A2"]
    assert (cell.value, cell.data_type) == ("false", "s")


@pytest.mark.parametrize(
    ("count", "length", "verdict"),
    [
        (30_000, 8, "Answers added: 30,000"),
        (32_000, 6, "the limit is 2 GB"),
        (50_001, 5, "limit of 50,000"),
    ],
)
def test_limits(editor, count, length, verdict):
    words = "\n".join(made_up_words(count, length))
    assert verdict in editor.open(f"{LISTS}add/").submit(name="Big", slug="big", answers=words).text


def test_a_name_with_markup_stays_text(editor):
    word_list = editor.create("marked", name="<b>x</b>", answers="batch\n<b>y</b>")
    assert listed(editor.client, "marked") == ["batch"]
    pages = [
        LISTS,
        "/",
        *(f"{LISTS}{word_list.id}/{p}/" for p in ("change", "words", "delete", "history")),
    ]
    for url in pages:
        assert b"&lt;b&gt;x" in editor.open(url).response.content
        assert b"<b>x" not in editor.response.content


def test_a_file_of_answers_leaves_the_other_boxes_alone_but_brings_its_counts(editor):
    word_list = editor.create("mine", answers="batch 1\ncatch 2", guesses="aahed climb")
    upload = SimpleUploadedFile("new.csv", b"Spelt,Often\nbatch,900\ncatch,\n")
    editor.open_list(word_list, "words").submit(answers_file=upload, header="yes").confirm()
    word_list.refresh_from_db()
    assert (word_list.guesses, word_list.counts) == ("aahed\nclimb\n", "batch 900\ncatch 2\n")
    editor.open_list(word_list, "words").submit(answers="candle handle", length=6).confirm()
    assert answers(word_list) == ["candle", "handle"]


def test_uploaded_counts_weigh_the_answers_or_the_preview_says_that_they_do_not(editor, small):
    assert editor.create("counted", answers="batch 1\ncatch 3").weighing == "counts"
    assert small.weighing == "equal"
    editor.open_list(small, "words").submit(counts="hatch 9", weighing="equal")
    assert "The counts will not change any answer's chance" in editor.text
    editor.open_list(small, "words").submit(counts="hatch 9").confirm()
    assert listed(editor.client, "small")[0] == "hatch"


def test_a_word_that_is_removed_and_added_again_has_its_count(editor, run):
    word_list = editor.create("counted", answers="batch 1\ncatch 3\nhatch 6")
    editor.open_list(word_list, "few").submit(remove="hatch").confirm()
    editor.open_list(word_list, "words").submit(answers="batch").confirm()
    assert run("export_words", "counted", "--part", "counts") == "batch 1\n"
    editor.open_list(word_list, "few").submit(answers="catch hatch").confirm()
    assert WordList.objects.get(slug="counted").word_fields() == word_list.word_fields()


@pytest.mark.parametrize("kind", ["txt", "xlsx"])
def test_an_empty_part_imports_as_empty(editor, kind):
    bare = editor.create("bare", answers="bath math")
    full = editor.create("full", answers="bath math", guesses="path", counts="bath 2")
    files = {
        f"{part}_file": SimpleUploadedFile(
            part, editor.client.get(f"{LISTS}{bare.id}/export/{part}.{kind}").content
        )
        for part in ("guesses", "counts")
    }
    editor.open_list(full, "words").submit(**files).confirm()
    full.refresh_from_db()
    assert (full.guesses, full.counts) == ("", "")
    editor.open_list(full, "words").submit(answers_file=SimpleUploadedFile("none.txt", b""))
    assert "none.txt: The file has no words" in editor.text


def test_the_admin_is_told_when_the_default_moves(editor):
    nyt, original = (WordList.objects.get(slug=slug) for slug in ("nyt", "original"))
    editor.open_list(nyt).submit(published=None)
    assert "The default list is now Original Wordle." in editor.said
    assert "is the default list" in editor.open_list(original, "delete").text
    assert "The default list is now Dictionary." in editor.submit().said
