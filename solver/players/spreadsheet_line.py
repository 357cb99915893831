"""The game in one line of a player's spreadsheet.

Its link has what the other columns do not: its mode, its options and the colours of a lost game.
If that is missing, as in release 2's files, or they have been edited, a new one is made from them.
"""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date

from solver.engine.boards import NO_PATTERN, Boards
from solver.engine.games import named
from solver.engine.rules import MOST_BOARDS, MOST_GUESSES, Rules
from solver.engine.spelling import Spelling, check_letters
from solver.engine.types import InputError, quoted
from solver.game.game import Game
from solver.game.rows import Source, rows_of
from solver.game.stored import LAST_PUZZLE, SLUG
from solver.language import gettext, gettext_lazy
from solver.links.link import Link, read_link
from solver.models import KeptGame
from solver.reading import MAX_LENGTH
from solver.reading.cells import is_blank
from solver.reading.table import Line

from .cookie import digest
from .export import AS_DIGITS, ID_PREFIX
from .keeping import columns_of
from .kinds import Kind

Words = tuple[str, ...]
Columns = dict[str, object]

# A spreadsheet may group a number's thousands, or give it decimal places.
WHOLE_NUMBER = re.compile(r"([0-9]{1,9}|[0-9]{1,3}[,.'’\s][0-9]{3})(?:[.,]0{1,2})?")
GAME_ID = re.compile(rf"{ID_PREFIX}([-\w]{{1,32}})", re.ASCII)
# Translators: "It" is a line of a spreadsheet. The column's name, solved_in, is never translated.
WRONG_SCORE = gettext_lazy("Its guesses and its answer do not give the score in “solved_in”.")
# Translators: "It" is a line of a spreadsheet. Keep X, and the column's name, solved_in.
NO_SCORE = gettext_lazy("It has no guesses and no score. Write X in “solved_in” for a loss.")
# Translators: "It" is a line of a spreadsheet. Keep BBYGB GGGGG, which is the file's format.
BAD_COLOURS = gettext_lazy("Its colours do not suit that game. Write them like BBYGB GGGGG.")
# Translators: "It" is a line of a spreadsheet. The column's name, solved_in, is never translated.
WRONG_COLOURS = gettext_lazy("Its colours do not give the score in “solved_in”.")


def game_in(line: Line, day: date) -> KeptGame:
    """Its scores are shown, but it is not marked as reviewed, so no group goes by them."""
    guesses, answers = _words(line, "guesses"), _words(line, "answer")
    source = _source(line, KeptGame.Source.REVIEW if guesses else KeptGame.Source.PASTED)
    game = _empty_game(line, guesses, answers)
    if source == KeptGame.Source.PRACTICE:
        game = replace(game, rules=replace(game.rules, past_answers=False))
    else:
        game = replace(game, started=day)
    is_marked_lost = _text(line, "solved_in") == "x"
    solved_in = None if is_marked_lost else _number(line, "solved_in", 1, game.rules.guesses)
    if guesses:
        columns = _with_words(line, game, guesses, answers, solved_in)
    else:
        columns = _without_words(line, game, solved_in)
    kept = KeptGame(**columns | {"source": source, "day": day, "solved_in": solved_in})
    if (number := _number(line, "number", 0, LAST_PUZZLE)) is not None:
        kept.number = number
    kept.game_id = _game_id(line, kept)
    return kept


def day_implied(line: Line) -> date | None:
    with suppress(InputError):
        if (number := _number(line, "number", 0, LAST_PUZZLE)) is not None:
            return named(_text(line, "game")).day_of(number)
        return read_link(line.cells.get("link", "")).game.puzzle_day
    return None


def _empty_game(line: Line, guesses: Words, answers: Words) -> Game:
    if name := _text(line, "game"):
        return Game(named(name).word_list, named(name).rules)
    if not SLUG.fullmatch(slug := _text(line, "word_list")):
        # Translators: "It" is a line of a spreadsheet, which holds one game.
        raise InputError(gettext("It names neither a game nor a word list."))
    rules = Rules.of(_number(line, "boards", 1, MOST_BOARDS) or len(answers) or 1)
    most = _number(line, "max_guesses", 1, MOST_GUESSES) or max(rules.guesses, len(guesses))
    return Game(slug, Rules.of(rules.boards, most))


def _with_words(
    line: Line, game: Game, guesses: Words, answers: Words, solved_in: int | None
) -> Columns:
    if not game.rules.given < len(guesses) <= game.rules.guesses:
        raise InputError(gettext("That game cannot have this number of guesses."))
    for word in (*guesses, *answers):
        check_letters(word, min(len(guesses[0]), MAX_LENGTH))
    if solved_in and not answers and game.rules.boards == 1:
        answers = guesses[-1:]
    link = _own_link(line, game, guesses, answers)
    if not link and answers:
        link = _new_link(game, guesses, answers)
    if solved_in not in (None, len(guesses)) or solved_in != (link and link.game.boards.won_at):
        raise InputError(str(WRONG_SCORE))
    if not link:  # A lost game's answer may never have been given.
        words = {"guesses": " ".join(guesses), "opener": guesses[game.rules.given]}
        return _kind_and_number(game) | words
    scores = {name: _number(line, name, 0, 100) for name in ("skill", "luck")}
    return columns_of(link) | (scores if answers and None not in scores.values() else {})


def _own_link(line: Line, game: Game, guesses: Words, answers: Words) -> Link | None:
    with suppress(InputError):
        link = read_link(line.cells.get("link", ""))
        told = link.game.word_list, link.game.rules.given, tuple(link.game.boards.guesses)
        if told == (game.word_list, game.rules.given, guesses) and link.answers == answers:
            return link
    return None


def _new_link(game: Game, guesses: Words, answers: Words) -> Link:
    if len(answers) != game.rules.boards:
        # Translators: "It" is a line of a spreadsheet, which holds one game.
        raise InputError(gettext("It needs one answer for each board."))
    boards = Boards.new(game.rules)
    for guess in guesses:
        if boards.won:
            # Translators: "It" is a line of a spreadsheet, which holds one game.
            raise InputError(gettext("It has guesses after the one that won."))
        boards = boards.played(guess, answers)
    return Link(replace(game, rows=rows_of(boards, Source.TYPED)), answers)


def _without_words(line: Line, game: Game, solved_in: int | None) -> Columns:
    if not game.named or not game.started:
        # Translators: "It" is a line of a spreadsheet, which holds one game.
        raise InputError(gettext("It has no guesses, and is not a daily game’s result."))
    if not solved_in and not any(_text(line, name) for name in ("solved_in", "number", "source")):
        raise InputError(str(NO_SCORE))
    rows = line.cells.get("colours", "").upper().translate(AS_DIGITS).replace(",", " ").split()
    pattern = f"(?:[012]{{{game.named.length}}}|{NO_PATTERN})"
    is_row = re.compile(f"{pattern}(?:/{pattern}){{{game.rules.boards - 1}}}").fullmatch
    if len(rows) > game.rules.guesses or not all(map(is_row, rows)):
        raise InputError(str(BAD_COLOURS))
    if rows and game.rules.boards == 1:
        is_won = set(rows[-1]) == {"2"}
        if NO_PATTERN in rows or solved_in != (len(rows) if is_won else None):
            raise InputError(str(WRONG_COLOURS))
    return _kind_and_number(game) | {"colours": ",".join(rows)}


def _kind_and_number(game: Game) -> Columns:
    number = game.named.number_on(game.started) if game.named and game.started else None
    return {**Kind.of(game)._asdict(), "number": number}


def _game_id(line: Line, kept: KeptGame) -> str:
    """One that is made up is the same each time, as the file may be sent twice at once."""
    if given := GAME_ID.fullmatch(_text(line, "id")):
        return given[1]
    return digest(f"{line.number} {kept.day} {kept.game} {kept.guesses}")[:16]


def _source(line: Line, usual: str) -> str:
    source = _text(line, "source") or usual
    if source not in KeptGame.Source.values:
        known = ", ".join(KeptGame.Source.values)
        raise InputError(
            gettext(
                "The source %(text)s is not one of these: %(sources)s.",
                text=quoted(source),
                sources=known,
            )
        )
    return source


def _text(line: Line, name: str) -> str:
    cell = line.cells.get(name, "")
    return "" if is_blank(cell) else cell.lower()


def _words(line: Line, name: str) -> Words:
    cell = line.cells[name][:1000] if _text(line, name) else ""
    return tuple(map(Spelling().clean, cell.replace(",", " ").split()))


def _number(line: Line, name: str, least: int, most: int) -> int | None:
    if not (text := _text(line, name)):
        return None
    found = WHOLE_NUMBER.fullmatch(text)
    if found and least <= (number := int(re.sub(r"\D", "", found[1]))) <= most:
        return number
    raise InputError(
        gettext(
            "In %(column)s, %(text)s is not a whole number from %(least)s to %(most)s.",
            column=quoted(name),
            text=quoted(text),
            least=least,
            most=most,
        )
    )
