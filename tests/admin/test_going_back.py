"""Whatever stops a change, the admin gets back the text and the files."""

import pytest
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile

from solver.models import WordList

from .editor import LISTS, Editor

BACK = "Go back and change it"


def upload(text="watch match"):
    return SimpleUploadedFile("<new>.txt", text.encode())


def stored(word_list):
    word_list = WordList.objects.get(id=word_list.id)
    return word_list.answers.split(), word_list.guesses.split()


def test_text_and_files_outlast_a_form_error_and_the_preview(editor):
    editor.open(f"{LISTS}add/").submit(name="New", slug="nyt", answers_file=upload())
    assert "Another list has that slug" in editor.text
    editor.submit(slug="new", guesses="climb").follow(BACK)
    assert "Use <new>.txt again" in editor.text
    editor.submit().confirm()
    assert stored(WordList.objects.get(slug="new")) == (["match", "watch"], ["climb"])
    assert not any("bytes" in row.get_decoded() for row in Session.objects.all())


def test_a_kept_file_gives_way_to_another_or_to_the_box(editor, small):
    editor.open_list(small, "words").submit(answers_file=upload()).follow(BACK)
    assert "Answers added: 1 patch" in editor.submit(answers_file=upload("patch")).text
    assert "Nothing would change" in editor.follow(BACK).submit(answers_file_kept=None).text


def test_past_answers_come_back_too(editor, small):
    editor.open("/admin/solver/pastanswer/import/")
    editor.submit(word_list=small.id, answers_file=upload("2024-03-03 batch"))
    editor.follow(BACK).submit().confirm()
    assert small.past_answers.get().word == "batch"


@pytest.mark.parametrize("previewed", [False, True])
def test_after_a_conflict_the_same_change_can_be_previewed_again(editor, small, previewed):
    mine = {"answers_file": upload("batch match"), "guesses": "plumb"}
    editor.open_list(small, "words")
    if previewed:
        editor.submit(**mine)
    Editor(editor.client).open_list(small, "few").submit(answers="watch").confirm()
    editor.submit(**({} if previewed else mine))
    assert "Someone else changed this list" in editor.text
    assert "Answers removed: 4 catch, hatch, latch, watch" in editor.submit().text
    editor.confirm()
    assert stored(small) == (["batch", "match"], ["plumb"])


def test_settings_can_be_saved_again_after_a_conflict(editor, small):
    editor.open_list(small)
    Editor(editor.client).open_list(small).submit(name="Theirs")
    assert "Name (now “Theirs”)" in editor.submit(blocked="climb").text
    editor.submit(name="Theirs")
    assert WordList.objects.get(name="Theirs").blocked == "climb\n"


def test_a_draft_or_a_file_that_has_expired_is_said_to_have(editor, small):
    editor.open_list(small, "words").submit(answers_file_kept="gone")
    assert "no longer kept. Upload it again" in editor.text
    assert "over a day old" in editor.open(f"{editor.url}?draft=gone").text


def test_a_draft_is_its_own_admins(editor, small, client, django_user_model):
    editor.open_list(small, "few").submit(answers="watch")
    address = editor.url + editor.page.find("a", string=BACK)["href"]
    client.force_login(django_user_model.objects.create_superuser("other"))
    assert "watch" in editor.open(address).text
    assert "watch" not in Editor(client).open(address).text


def test_refused_uploads_do_not_pile_up(editor):
    for _ in range(3):
        editor.open(f"{LISTS}add/").submit(name="New", slug="nyt", answers_file=upload())
    assert sum("bytes" in row.get_decoded() for row in Session.objects.all()) == 1
