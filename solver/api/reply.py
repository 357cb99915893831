"""Advice as the API's object, which has one shape for a single board and another for several."""

from dataclasses import asdict
from typing import Any

from solver.engine.advice import Advice, BitsPick, Pick
from solver.engine.analysis.effect import chance_to_solve_one, effects
from solver.engine.analysis.repair import Fix, find_doubts, find_fixes
from solver.engine.position import Position
from solver.engine.search.planner import Plan

DEFAULT_LIMIT = 50


def as_json(advice: Advice, limit: int | None = None) -> dict[str, Any]:
    boards = [_board(each, DEFAULT_LIMIT if limit is None else limit) for each in advice.each]
    for_the_game = {
        "suggestions": [asdict(suggestion) for suggestion in advice.ranking.suggestions],
        "shortlist": advice.ranking.shortlist,
        "best": _best(advice.best, advice) if advice.best else None,
    }
    if advice.boards.only:
        through = advice.position.prior.through
        return boards[0] | for_the_game | {"history_through": through and through.isoformat()}
    solved = [{"solved": board.won} for board in advice.boards.each]
    return for_the_game | {"boards": [a | b for a, b in zip(solved, boards, strict=True)]}


def _board(position: Position, limit: int) -> dict[str, Any]:
    return {
        "remaining": len(position.remaining),
        "likely": position.likely,
        "words": list(map(asdict, position.words(slice(limit)))),
        "dead_row": position.dead_row,
        "fixes": list(map(_fix, find_fixes(position))),
        "doubts": list(map(_fix, find_doubts(position))),
    }


def _fix(fix: Fix) -> dict[str, int]:
    return {"row": fix.row, "tile": fix.tile, "colour": fix.colour}


def _best(pick: Pick, advice: Advice) -> dict[str, Any]:
    does = effects(advice, pick.word)
    familiar = advice.position.is_familiar(pick.word)
    best = {**_pick(pick), "chance": chance_to_solve_one(does), "familiar": familiar}
    if not advice.boards.only:
        best["solves"] = [effect.board for effect in does if effect.solves]
        best["narrows"] = [effect.board for effect in does if effect.narrows]
    return best


def _pick(pick: Pick) -> dict[str, Any]:
    match pick:
        case Plan():
            known = {name: value for name, value in asdict(pick).items() if value is not None}
            known.pop("usual_case", None)
            return known | ({"expected_guesses": None} if pick.is_lost_already else {})
        case BitsPick(word, ""):
            return {"word": word}
        case BitsPick(word, fallback):
            unknown = dict.fromkeys(["expected_guesses", "worst_case", "win_chance"])
            return {"word": word, **unknown, "proven": False, "fallback": fallback}
    return asdict(pick)
