"""Advice as the API's object."""

from dataclasses import asdict
from typing import Any

from solver.engine.advice import Advice, BitsPick, GameAdvice, Pick
from solver.engine.analysis.effect import chance_to_solve_one, effects
from solver.engine.analysis.repair import Fix

DEFAULT_LIMIT = 50


def as_json(advice: GameAdvice, limit: int | None = None) -> dict[str, Any]:
    boards = [_board(one, DEFAULT_LIMIT if limit is None else limit) for one in advice.each]
    for_the_game = {
        "suggestions": [asdict(suggestion) for suggestion in advice.ranking.suggestions],
        "shortlist": advice.ranking.shortlist,
        "best": _best(advice.best, advice) if advice.best else None,
    }
    if advice.boards.rules.several:
        solved = [{"solved": board.won} for board in advice.boards.each]
        return for_the_game | {"boards": [a | b for a, b in zip(solved, boards, strict=True)]}
    through = advice.each[0].position.prior.through
    return boards[0] | for_the_game | {"history_through": through and through.isoformat()}


def _board(advice: Advice, limit: int) -> dict[str, Any]:
    position = advice.position
    return {
        "remaining": len(position.remaining),
        "likely": position.likely,
        "words": [
            {"word": word.word, "chance": word.chance, "used": word.used}
            for word in position.words(slice(limit))
        ],
        "dead_row": position.dead_row,
        "fixes": list(map(_fix, advice.fixes)),
        "doubts": list(map(_fix, advice.doubts)),
    }


def _fix(fix: Fix) -> dict[str, int]:
    return {"row": fix.row, "tile": fix.tile, "colour": fix.colour}


def _best(pick: Pick, advice: GameAdvice) -> dict[str, Any]:
    does = effects(advice, pick.word)
    familiar = advice.positions[0].is_familiar(pick.word)
    best = {**_pick(pick), "chance": chance_to_solve_one(does), "familiar": familiar}
    if advice.boards.rules.several:
        best["solves"] = [effect.board for effect in does if effect.solves]
        best["narrows"] = [effect.board for effect in does if effect.narrows]
    return best


def _pick(pick: Pick) -> dict[str, Any]:
    if not isinstance(pick, BitsPick):
        return {name: value for name, value in asdict(pick).items() if name != "usual_case"}
    if not pick.fallback:
        return {"word": pick.word}
    unknown = dict.fromkeys(["expected_guesses", "worst_case", "win_chance"])
    return {"word": pick.word, **unknown, "proven": False, "fallback": pick.fallback}
