"""All that is known about one word."""

from typing import Any

from django.http import HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from solver.engine.find.matches import neighbours
from solver.engine.position import Position
from solver.engine.types import InputError, quoted
from solver.language import gettext
from solver.runtime import openers

from ..support.request import Request
from .frame import Scope, with_picker

LONGEST_WORD = 20


@require_safe
@never_cache
@with_picker
def look_up(request: Request, word: str) -> HttpResponse:
    scope = Scope.of(request)
    lexicon, start = scope.screen.lexicon, scope.start()
    typed, word = word, lexicon.spelling.clean(word)
    if not word.isalpha() or len(word) > LONGEST_WORD:
        raise InputError(
            gettext(
                "%(text)s is not a word of at most %(most)s letters.",
                text=quoted(typed),
                most=LONGEST_WORD,
            )
        )
    is_accepted, has_the_length = word in lexicon.index, len(word) == lexicon.length
    archive = scope.archive()
    context = {
        "word": word,
        "is_accepted": is_accepted,
        "has_the_length": has_the_length,
        "other_list": None if is_accepted else scope.screen.list_for(typed),
        "odds": _odds(start, word),
        "archive": archive,
        "uses": archive.uses(word),
        "traps": neighbours(start, word) if has_the_length else {},
    }
    if is_accepted:
        table, _ = openers.table(scope.positions())
        context |= {"table": table, "place": table.place_of(word)}
    return scope.render(request, "words/look_up.html", context)


def _odds(start: Position, word: str) -> dict[str, Any] | None:
    if not (chance := start.chance_of(word)):
        return None
    return {
        "chance": chance,
        "place": None if start.equal_chances else int((start.chances > chance).sum()) + 1,
        "level": int((start.chances == chance).sum()) - 1,
        "answers": len(start.remaining),
        "is_rare": bool(start.prior.rare[start.lexicon.index[word]]),
    }
