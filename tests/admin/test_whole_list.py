from pathlib import Path

import pytest
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile

from solver.models import WordList

from ..wordlists.test_deleting import copy_named_in, with_versions
from ..wordlists.test_whole_list import VERSION_1, everything
from .editor import LISTS, Editor


def upload(editor, data, **fields):
    editor.open(LISTS).follow("Import a whole list")
    return editor.submit(list_file=SimpleUploadedFile("list.json", data), **fields)


def test_the_delete_page_offers_a_file_that_brings_everything_back(editor):
    upload(editor, VERSION_1.read_bytes()).confirm()
    before, word_list = everything("es"), WordList.objects.get(slug="es")
    editor.post(LISTS, {"action": "delete_selected", "_selected_action": word_list.id})
    link = editor.page.find("a", string="export all of Español")
    assert link in editor.open_list(word_list, "delete").page.select("a")
    export = editor.client.get(link["href"])
    assert export["Content-Disposition"] == 'attachment; filename="es.wordlist.json"'
    editor.submit()
    assert "New list: Español" in upload(editor, export.content).text
    editor.confirm()
    assert everything("es") == before


@pytest.mark.parametrize("in_bulk", [False, True])
def test_deleting_keeps_a_whole_copy_and_says_where(editor, small, in_bulk):
    editor.open_list(small, "few").submit(remove="batch").confirm()
    editor.open_list(small).submit(is_default="on")
    before = with_versions("small")
    if in_bulk:
        editor.post(LISTS, {"action": "delete_selected", "_selected_action": small.id})
    else:
        editor.open_list(small, "delete")
    copy = Path(copy_named_in("\n".join(editor.submit().said)))
    assert "The default list is now Small." in upload(editor, copy.read_bytes()).confirm().said
    assert with_versions("small") == before


def test_a_name_that_is_taken_is_refused_in_its_field(editor, small):
    editor.open(f"{LISTS}add/").submit(name="SMALL", slug="new", answers="batch")
    assert "Another list has the name" in editor.page.select_one(".errorlist").text
    editor.open_list(small).submit(name="dictionary")
    assert "Another list has the name" in editor.page.select_one(".errorlist").text


def test_a_damaged_file_is_named_and_nothing_is_saved(editor):
    assert "list.json: The file is damaged" in upload(editor, VERSION_1.read_bytes()[:-9]).text
    assert "Choose a file" in editor.submit(list_file_kept=None).text


def test_replacing_a_list_needs_the_permission_to_change_it(editor, client, django_user_model):
    user = django_user_model.objects.create_user("adder", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__regex="(add|view)_wordlist"))
    client.force_login(user)
    assert "may not replace" in upload(Editor(client), VERSION_1.read_bytes(), slug="original").text
    assert "This replaces Original" in upload(editor, VERSION_1.read_bytes(), slug="original").text


def test_a_preview_does_not_replace_another_list_that_has_since_taken_the_slug(editor):
    upload(editor, VERSION_1.read_bytes()).confirm()
    upload(editor, VERSION_1.read_bytes().replace(b"Espa", b"Ispa"))
    WordList.objects.filter(slug="es").delete()
    other = Editor(editor.client).create("es", answers="batch catch")
    assert "Someone else changed" in editor.confirm().text
    assert WordList.objects.get(slug="es").answers == other.answers
