"""Advice for a board that is given in the URL, so that no session is read or written."""

from dataclasses import replace

from solver.engine.advice import Advice, advise
from solver.play.forms import AdviceForm
from solver.runtime import lexicons, searches

PAGE_PATIENCE = 4  # seconds to wait for a search
API_PATIENCE = 20


def advice_for(form: AdviceForm, patience: float = PAGE_PATIENCE) -> Advice:
    lexicon = lexicons.load(lexicons.find(form.values()["list"]))
    options = replace(form.options(), planner=searches.planner(patience))
    return advise(lexicon, form.board(lexicon), options)
