"""A search for words and its reply, as the API and `find` spell them."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from solver.engine.advice import advise
from solver.engine.find.matches import Found, find
from solver.engine.find.query import Query
from solver.engine.lexicon import Lexicon

from .query import AdviceForm
from .reply import DEFAULT_LIMIT

SHARED_WITH_ADVICE = ("game", "list", "date", "limit")
REPEATABLE = ("with", "without", "not_at")


def setting(given: Mapping[str, Any]) -> AdviceForm:
    """The list and its chances are chosen as for advice, so that the two always agree."""
    return AdviceForm({name: given.get(name) for name in SHARED_WITH_ADVICE})


def found_on(lexicon: Lexicon, form: AdviceForm, given: Mapping[str, str]) -> Found:
    start = advise(lexicon, form.parsed_boards(lexicon), form.options(lexicon)).position
    return find(start, read_query(given, lexicon))


def read_query(given: Mapping[str, Any], lexicon: Lexicon) -> Query:
    return Query.read(
        lexicon.length,
        lexicon.spelling,
        pattern=given.get("pattern", ""),
        within=given.get("with", ""),
        without=given.get("without", ""),
        not_at=given.get("not_at", ""),
    )


def as_json(found: Found, limit: int | None = None) -> dict[str, Any]:
    first = slice(DEFAULT_LIMIT if limit is None else limit)
    through = found.position.prior.through
    return {
        "count": found.count,
        "likely": found.position.likely,
        "words": list(map(asdict, found.position.words(first))),
        "rare": [match.word for match in found.answers(first) if match.rare],
        "extra_count": len(found.extra),
        "extra_words": found.extra_words(first),
        "history_through": through and through.isoformat(),
    }
