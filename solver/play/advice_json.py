"""Advice as the API's object."""

from dataclasses import asdict
from typing import Any

from solver.engine.advice import Advice, BitsPick, Pick
from solver.engine.coach.repair import Fix

DEFAULT_LIMIT = 50


def as_json(advice: Advice, limit: int | None = None) -> dict[str, Any]:
    position = advice.position
    words = position.words(slice(DEFAULT_LIMIT if limit is None else limit))
    return {
        "remaining": len(position.remaining),
        "words": [{"word": word.word, "chance": word.chance, "used": word.used} for word in words],
        "suggestions": [asdict(suggestion) for suggestion in advice.ranking.suggestions],
        "shortlist": advice.ranking.shortlist,
        "best": _pick(advice.best) if advice.best else None,
        "history_through": position.prior.through and position.prior.through.isoformat(),
        "dead_row": position.dead_row,
        "fixes": list(map(_fix, advice.fixes)),
        "doubts": list(map(_fix, advice.doubts)),
    }


def _fix(fix: Fix) -> dict[str, int]:
    return {"row": fix.row, "tile": fix.tile, "colour": fix.colour}


def _pick(pick: Pick) -> dict[str, Any]:
    if not isinstance(pick, BitsPick):
        return asdict(pick)
    if not pick.instead:
        return {"word": pick.word}
    unknown = dict.fromkeys(["expected_guesses", "worst_case", "win_chance"])
    return {"word": pick.word, **unknown, "proven": False, "fallback": pick.instead}
