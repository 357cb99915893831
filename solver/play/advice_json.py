"""Advice as the API's object."""

from dataclasses import asdict
from typing import Any

from solver.engine.advice import Advice, BitsPick, Pick
from solver.engine.coach.repair import Fix
from solver.engine.position import Position

DEFAULT_LIMIT = 50


def as_json(advice: Advice, limit: int | None = None) -> dict[str, Any]:
    position = advice.position
    words = position.words(slice(DEFAULT_LIMIT if limit is None else limit))
    return {
        "remaining": len(position.remaining),
        "likely": position.likely,
        "words": [{"word": word.word, "chance": word.chance, "used": word.used} for word in words],
        "suggestions": [asdict(suggestion) for suggestion in advice.ranking.suggestions],
        "shortlist": advice.ranking.shortlist,
        "best": _best(advice.best, position) if advice.best else None,
        "history_through": position.prior.through and position.prior.through.isoformat(),
        "dead_row": position.dead_row,
        "fixes": list(map(_fix, advice.fixes)),
        "doubts": list(map(_fix, advice.doubts)),
    }


def _fix(fix: Fix) -> dict[str, int]:
    return {"row": fix.row, "tile": fix.tile, "colour": fix.colour}


def _best(pick: Pick, position: Position) -> dict[str, Any]:
    chance, familiar = position.chance_of(pick.word), position.is_familiar(pick.word)
    return {**_pick(pick), "chance": chance, "familiar": familiar}


def _pick(pick: Pick) -> dict[str, Any]:
    if not isinstance(pick, BitsPick):
        return {name: value for name, value in asdict(pick).items() if name != "usual_case"}
    if not pick.fallback:
        return {"word": pick.word}
    unknown = dict.fromkeys(["expected_guesses", "worst_case", "win_chance"])
    return {"word": pick.word, **unknown, "proven": False, "fallback": pick.fallback}
