"""Advice as the API's object."""

from dataclasses import asdict
from typing import Any

from .engine.advice import Advice

DEFAULT_LIMIT = 50


def as_json(advice: Advice, limit: int | None = None) -> dict[str, Any]:
    position = advice.position
    words = position.words(slice(DEFAULT_LIMIT if limit is None else limit))
    return {
        "remaining": len(position.remaining),
        "words": [{"word": word.word, "chance": word.chance} for word in words],
        "suggestions": [asdict(suggestion) for suggestion in advice.ranking.suggestions],
        "shortlist": advice.ranking.shortlist,
        "best": {"word": advice.best} if advice.best else None,
        "dead_row": position.dead_row,
        "fixes": [{"row": f.row, "tile": f.tile, "colour": f.colour} for f in advice.fixes],
    }
