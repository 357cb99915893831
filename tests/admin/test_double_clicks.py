import pytest

from solver.models import PastAnswer, Version, WordList

from .editor import LISTS

ANSWERS = "/admin/solver/pastanswer/"


def add_list(editor, small):
    editor.open(f"{LISTS}add/").submit(name="New", slug="new", answers="watch")
    return editor.url, editor.fields()


def edit_words(editor, small):
    editor.open_list(small, "few").submit(answers="watch")
    return editor.url, editor.fields()


def import_answers(editor, small):
    editor.open(f"{ANSWERS}import/").submit(word_list=small.id, answers="2024-03-03 batch")
    return editor.url, editor.fields()


def duplicate(editor, small):
    form = editor.open_list(small).page.select_one("#duplicate")
    return form["action"], {form.input["name"]: form.input["value"]}


def save_settings(editor, small):
    return editor.open_list(small).url, editor.fields(name="<b>Other</b>")


def add_answer(editor, small):
    editor.open(f"{ANSWERS}add/")
    return editor.url, editor.fields(word_list=small.id, word="batch", day="2024-03-03")


def delete(editor, small):
    return editor.open_list(small, "delete").url, editor.fields()


def delete_selected(editor, small):
    editor.post(LISTS, {"action": "delete_selected", "_selected_action": small.id})
    return editor.url, editor.fields()


PRESSES = [add_list, edit_words, import_answers, duplicate, save_settings, add_answer]


@pytest.mark.parametrize("prepare", [*PRESSES, delete, delete_selected])
def test_a_second_press_changes_nothing_and_gets_the_same_reply(editor, small, prepare):
    def press():
        editor.post(url, data)
        counts = [model.objects.count() for model in (WordList, Version, PastAnswer)]
        return editor.url, str(editor.page.select(".messagelist")), counts

    url, data = prepare(editor, small)
    first = press()
    assert 'class="success"' in first[1]
    assert "<b>" not in first[1]
    assert press() == first


def test_duplicate_on_a_fresh_page_makes_another_copy(editor, small):
    for _ in range(2):
        editor.post(*duplicate(editor, small))
    assert WordList.objects.filter(slug__startswith="small-").count() == 2
