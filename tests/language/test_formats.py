from datetime import date

import numpy as np
import pytest

from solver.language import TAGS, active, gettext, gettext_lazy, speaking
from solver.language.formats import figure, listed, written_day
from solver.views.support import translated
from solver.wording import ordinal, percent

DAY = date(2026, 10, 3)
WRITTEN = {
    "en-gb": "12,345.70; 0.01%; >99.9%; 3 October 2026; Sat 3 Oct; A, B and C; A or B",
    "de": "12.345,70; 0,01 %; >99,9 %; 3. Oktober 2026; Sa., 3. Okt.; A, B und C; A oder B",
    "es": "12.345,70; 0,01 %; >99,9 %; 3 de octubre de 2026; sáb, 3 oct; A, B y C; A o B",
    "fr": "12 345,70; 0,01 %; >99,9 %; 3 octobre 2026; sam. 3 oct.; A, B et C; A ou B",
    "pt-br": "12.345,70; 0,01%; >99,9%; 3 de outubro de 2026; sáb., 3 de out.; A, B e C; A ou B",
}


@pytest.mark.parametrize("tag", WRITTEN)
def test_figures_days_and_lists_are_written_as_the_language_does(tag):
    with speaking(TAGS[tag]):
        figures = [figure(12345.7, 2), percent(0.00012), percent(0.9999)]
        rest = [written_day(DAY), written_day(DAY, "weekday"), listed("ABC"), listed("AB", "or")]
    assert " ".join("; ".join(figures + rest).split()) == WRITTEN[tag]
    assert active().tag == "en-GB"


def test_english_ordinals():
    places = [1, 2, 3, 4, 11, 12, 13, 21, 112, 1002]
    assert " ".join(map(ordinal, places)) == "1st 2nd 3rd 4th 11th 12th 13th 21st 112th 1,002nd"


def test_a_whole_number_is_a_figure_unless_it_is_a_string():
    with speaking(TAGS["de"]):
        assert (
            gettext("%(a)s %(b)s %(c)s", a=1234, b=np.int32(1234), c="1234") == "1.234 1.234 1234"
        )


def test_a_constant_speaks_the_language_of_the_moment():
    about = gettext_lazy("Language:")
    with speaking(TAGS["de"]):
        assert str(about) == "Sprache:"
    assert str(about) == "Language:"


def test_a_templates_message_keeps_its_tags_and_escapes_its_values():
    said = translated.gettext("<b>%(name)s</b>", name='<i>"%(name)s"')
    assert said.__html__() == "<b>&lt;i&gt;&#34;%(name)s&#34;</b>"
