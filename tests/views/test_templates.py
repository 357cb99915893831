import pytest
from django.template import engines

from solver.engine.lazy import lazy

from ..servers import ROOT


class Faulty:
    @lazy
    def offers(self):
        return self.misspelt


def render(source):
    return engines["jinja2"].from_string(source).render({"thing": Faulty()})


def test_a_misspelt_attribute_is_a_fault():
    with pytest.raises(AttributeError, match="letters"):
        render("{% if thing.letters %}{% endif %}")


def test_a_fault_inside_an_attribute_is_not_hidden():
    with pytest.raises(AttributeError, match="misspelt"):
        render("{% if thing.offers %}{% endif %}")


def test_sentences_that_follow_one_another_have_a_space_between_them():
    source = "{% trans %}\n  One.\n{% endtrans %}\n{% trans %}\n  Two.\n{% endtrans %}"
    assert render(source).split() == ["One.", "Two."]


def test_templates_and_scripts_have_ordinary_line_lengths():
    """The formatter leaves a line long when breaking it would add a space to the page."""
    paths = [*ROOT.glob("templates/**/*.html"), *ROOT.glob("solver/templates/**/*.html")]
    for path in [*paths, *ROOT.glob("static/*.js")]:
        assert max(map(len, path.read_text(encoding="utf-8").splitlines())) <= 100, path
