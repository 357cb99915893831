"""An admin's own list, with the rules of another language."""

from solver.engine.spelling import Spelling
from solver.reading.list_file import read_list
from solver.wordlists import whole

from .editor import LISTS


def test_a_list_can_spell_out_letters_and_its_file_keeps_that(editor):
    fields = {"spell_out": "Ä, Ö, Ü, ß", "language": "DE", "weighing": "softened"}
    own = editor.create("own", answers="Höhe 9\ngroß 4\nApfel 1", **fields)
    assert own.answers.split() == ["apfel", "gross", "hoehe"]
    again = read_list(whole.export(own))
    assert (again.language, again.content.weighing) == ("de", "softened")
    assert again.content.spelling == Spelling(spell_out="äöüß")


def test_dotless_i_goes_by_the_words_unless_the_admin_says(editor):
    assert editor.create("a", answers="SINIF İNSAN").answers == "insan\nsınıf\n"
    assert editor.create("b", answers="SINIF İNSAN", dotless_i="false").answers == "insan\nsinif\n"
    own = editor.create("c", answers="SINIF SALON", dotless_i="true")
    editor.open_list(own, "words").submit(answers="ALTIN").confirm()
    assert editor.client.get(f"{LISTS}{own.id}/export/answers.txt").text == "altın\n"


def test_a_wrong_letter_or_language_is_refused(editor):
    fields = {"name": "Own", "slug": "own", "answers": "apfel", "spell_out": "é", "language": "e1"}
    text = editor.open(f"{LISTS}add/").submit(**fields).text
    assert "“é” cannot be written as two letters" in text
    assert "A language is a code" in text
