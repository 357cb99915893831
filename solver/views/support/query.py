"""Advice for a game that is given in the URL, so that no session is read or written."""

from dataclasses import replace

from solver.api.query import AdviceForm
from solver.engine.advice import Advice, advise
from solver.runtime import lexicons, searches

PAGE_PATIENCE = 4  # seconds to wait for a search
API_PATIENCE = 20


def advice_for(form: AdviceForm, patience: float = PAGE_PATIENCE) -> Advice:
    lexicon = lexicons.load(lexicons.find(form.word_list()))
    options = replace(form.options(lexicon), planner=searches.planner(patience))
    return advise(lexicon, form.parsed_boards(lexicon), options)
