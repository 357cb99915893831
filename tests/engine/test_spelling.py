import unicodedata

import pytest

from solver.data import shipped
from solver.engine.analysis.known import Known
from solver.engine.colour_text import keys_in
from solver.engine.hard import breaches
from solver.engine.spelling import Spelling, has_dotless_i
from solver.engine.types import InputError

from ..helpers import board

TURKISH = Spelling(dotless_i=True)


@pytest.mark.parametrize(
    ("slug", "typed", "word"),
    [
        ("es", "CAÑÓN", "cañon"),
        ("fr", "Leçon", "lecon"),
        ("fr", "cœur", "coeur"),
        ("pt", "AÇÕES", "acoes"),
        ("de", "HÖHE", "hoehe"),
        ("de", "Ho\u0308he", "hoehe"),
        ("de", "groß", "gross"),
        ("de", "GROẞ", "gross"),
    ],
)
def test_a_shipped_list_has_a_word_as_its_game_spells_it(slug, typed, word):
    assert shipped.ON_DEMAND[slug].spelling.clean(typed) == word
    assert f"\n{word} " in shipped.on_demand_columns(slug)["counts"]


def test_dotless_i_keeps_its_own_capital():
    assert TURKISH.clean("IŞIK KİTAP KI\u0307M") == "ışık kitap kim"
    assert TURKISH.capitals("ışık kitap") == "IŞIK KİTAP"
    assert (Spelling().clean("KIT"), Spelling().capitals("kit")) == ("kit", "KIT")


def test_advice_names_the_dotted_letter():
    played = board("kitap:02000")
    assert next(breaches(played, "kadın", TURKISH)) == "letter 2 must be İ"
    assert Known(played).misfit("kadın", TURKISH) == "letter 2 must be İ"


def test_one_borrowed_name_does_not_make_a_list_turkish():
    assert has_dotless_i(["KADIN", "KİTAP"])
    assert not has_dotless_i(["İzmir", *["Insel", "Liebe"] * 10])


def test_long_text_is_normalised_in_short_pieces_that_part_no_word(monkeypatch):
    lengths, whole = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or whole(form, text)
    )
    accents = "a" + "\u0301\u0316" * 1000
    TURKISH.clean(accents)
    assert keys_in(accents, 5) == []
    assert Spelling().clean("cafe\u0301s " * 200).split() == ["caf\xe9s"] * 200
    assert max(lengths) <= 100


def test_only_a_whole_word_is_shown_with_its_accents():
    spelling = Spelling(fold_accents=True, accented="avião\nações")
    assert spelling.capitals("aviao, mundo acoes") == "AVIÃO, MUNDO AÇÕES"
    assert spelling.capitals("a avi_o aviaos") == "A AVI_O AVIAOS"
    assert spelling.clean("AVIÃO") == "aviao"


@pytest.mark.parametrize(
    ("spelling", "typed", "message"),
    [
        (Spelling(True, "", "äöüß"), "Bären", "“bären” has 6, as ä is written ae."),
        (Spelling(True, "", "äöüß"), "Bär1", "Use letters only"),
        (Spelling(True, ""), "AÇÃO", "“ação” has 4."),
    ],
)
def test_a_word_of_the_wrong_length_is_quoted_as_it_was_typed(spelling, typed, message):
    with pytest.raises(InputError, match=message):
        spelling.typed_word(typed, 5)
