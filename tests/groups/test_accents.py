import pytest

from solver.days import today
from solver.engine.games import GAMES
from solver.models import KeptGame, Member

pytestmark = pytest.mark.sqlite_is_enough


def test_termos_words_have_their_accents(ann):
    ann.scored(2, first=GAMES["termo"].number_on(today()), game="termo")
    KeptGame.objects.update(guesses="entao aviao", answer="aviao")
    Member.objects.update(shows_words=True)
    assert ann.look("?game=termo").text("small.words") == "ENTÃO AVIÃO"
