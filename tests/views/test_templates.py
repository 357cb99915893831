import pytest
from django.template import engines

from solver.engine.lazy import lazy


class Faulty:
    @lazy
    def offers(self):
        return self.misspelt


def render(source):
    return engines["jinja2"].from_string(source).render({"thing": Faulty()})


def test_a_missing_attribute_is_false():
    assert render("{{ 'yes' if thing.letters else 'no' }}") == "no"


def test_a_fault_inside_an_attribute_is_not_hidden():
    with pytest.raises(AttributeError, match="misspelt"):
        render("{% if thing.offers %}{% endif %}")
