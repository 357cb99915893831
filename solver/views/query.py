"""Advice for a game that is given in the URL, so that no session is read or written."""

from solver.engine.advice import GameAdvice, advise_game
from solver.play.forms import AdviceForm
from solver.runtime import lexicons, searches

PAGE_PATIENCE = 4  # seconds to wait for a search
API_PATIENCE = 20


def advice_for(form: AdviceForm, patience: float = PAGE_PATIENCE) -> GameAdvice:
    lexicon = lexicons.load(lexicons.find(form.values()["list"]))
    return advise_game(lexicon, form.game(lexicon), searches.waiting(form.options(), patience))
