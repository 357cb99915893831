"""Advice for a board that is given in the URL, so that no session is read or written."""

from .. import lexicons
from ..engine.advice import Advice, advise
from ..forms import AdviceForm


def advice_for(form: AdviceForm) -> Advice:
    lexicon = lexicons.load(lexicons.find(form.checked()["list"]))
    return advise(lexicon, form.board(lexicon))
