"""A game played by questions and answers in the terminal. EOFError ends it early."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from solver.days import today
from solver.engine.advice import Advice, Options, advise
from solver.engine.analysis.answers import answers_shown, check_fits, finished_game
from solver.engine.analysis.hints import Ask, Hints
from solver.engine.analysis.review import Review, opener_of, review
from solver.engine.board import Board, Clue
from solver.engine.boards import Boards, Patterns
from solver.engine.colour_text import parse_guess, parse_patterns
from solver.engine.hard import breaches
from solver.engine.lexicon import Lexicon
from solver.engine.look_ahead import Positions, look_ahead
from solver.engine.patterns import Colours
from solver.engine.rules import Rules
from solver.engine.search.planner import Plan
from solver.engine.types import InputError, quoted
from solver.english import counted
from solver.links.review import words_in
from solver.sentences.hints import statement

from .terminal import about, awaits_given_rows, describe, describe_review, draw_boards, wants_colour

T = TypeVar("T")

INTRODUCTION = """\
Type the word that you played, or press Enter for the suggestion. Then type its colours:
0 1 2, or - y g, or the game's squares. /help says more."""
HELP = """\
  crane        a guess; its colours are asked for next
  crane:02000  a guess with its colours: 0 or - grey, 1 or y yellow, 2 or g green
               on several boards, one for each: crane:02000/00110
  (Enter)      the suggestion
  /hint        one more hint about the answer
  /undo        take back the word just typed, or else the last row
  /quit        leave"""
TODAY_ASSUMED = """\
That word had been the answer before, and the puzzle was taken to be today's.
For an older one, give --date with its day; for another game, --date none."""


class UndoError(Exception):
    """The player takes something back."""


class TerminalGame:
    def __init__(
        self, lexicon: Lexicon, rules: Rules, options: Options, say: Callable[[str], None]
    ) -> None:
        self._lexicon = lexicon
        self._options = options
        self._say = say
        self._capitals = lexicon.spelling.capitals
        self._plans_shown: dict[tuple[Board, ...], Plan] = {}
        self._turn_to(Boards.new(rules))

    def play(self) -> None:
        self._say(INTRODUCTION)
        while True:
            advice, boards = self._advice, self._boards
            drawn = draw_boards(boards, wants_colour(), self._lexicon.spelling)
            self._say("\n".join(["", *drawn, *describe(advice)]))
            if not awaits_given_rows(boards) and isinstance(advice.best, Plan):
                self._plans_shown[_boards_of(advice.planned)] = advice.best
            try:
                if boards.over:
                    self._finish()
                    return
                self._turn_to(self._next_boards())
            except UndoError:
                self._turn_to(boards.first(max(len(boards.guesses) - 1, 0)))

    def _turn_to(self, boards: Boards) -> None:
        self._boards = boards.as_seen
        self._advice: Advice = advise(self._lexicon, boards, self._options)
        self._hints_asked: list[Ask] = []

    def _next_boards(self) -> Boards:
        boards = self._boards
        if awaits_given_rows(boards):
            suggestion, prompt = "", f"Given row {len(boards.guesses) + 1}: "
        elif pick := self._advice.best:
            suggestion, prompt = pick.word, f"Guess [{self._capitals(pick.word)}]: "
        else:
            suggestion, prompt = "", "Guess, or /undo: "
        guess, patterns = self._ask(prompt, lambda text: self._read_guess(text, suggestion))
        self._remark_on(guess)
        try:
            patterns = patterns or self._ask_patterns(guess)
            return self._with_new_boards(boards.add(guess, boards.spread(patterns)))
        except UndoError:
            return boards

    def _with_new_boards(self, boards: Boards) -> Boards:
        """Ask for the colours that a board shows as it appears. They may have solved it already."""
        while behind := [n for n in boards.in_play if boards.each[n].guesses != boards.guesses]:
            number, each = behind[0], list(boards.each)
            self._say(f"Board {number + 1} has appeared.")
            for guess in boards.guesses[len(each[number].clues) :]:
                prompt = f"Colours of {self._capitals(guess)} on board {number + 1}: "
                colours = self._ask(prompt, partial(_read_one_row, length=len(guess)))
                each[number] = each[number].add(Clue(guess, colours))
                if each[number].won:
                    break
            boards = Boards(boards.rules, tuple(each))
        return boards

    def _ask_patterns(self, guess: str) -> Patterns:
        """Ask for each unsolved board's colours. An answer may give those of several."""
        unsolved = self._boards.in_play
        given: Patterns = ()
        while len(given) < len(unsolved):
            where = "" if self._boards.only else f" on board {unsolved[len(given)] + 1}"
            read = partial(_read_colours, length=len(guess), most=len(unsolved) - len(given))
            given += self._ask(f"Colours of {self._capitals(guess)}{where}: ", read)
        return given

    def _read_guess(self, text: str, suggestion: str) -> tuple[str, Patterns]:
        # With no word before it, `:02000` colours the suggestion.
        lexicon = self._lexicon
        typed = text if text.partition(":")[0].strip() else suggestion + text
        guess, patterns = parse_guess(typed, lexicon.length, lexicon.spelling)
        if patterns:  # If they do not suit the boards, this says why while it can still be asked.
            self._boards.add(guess, self._boards.spread(patterns))
        return guess, patterns

    def _remark_on(self, guess: str) -> None:
        position = self._advice.position
        if guess not in self._lexicon.index:
            self._say(f"{self._capitals(guess)} is not on this list, but it will do.")
        breach = next(breaches(position.board, guess, self._lexicon.spelling), None)
        if position.hard and breach:
            self._say(f"{self._capitals(guess)} breaks hard mode: {breach}.")

    def _next_hint(self) -> str:
        """Of several boards, the hint is about the first that is not solved."""
        if not self._advice.playable or not self._boards.guesses:
            return "Hints come from your colours, while some word fits them."
        position = self._advice.position
        facts = [ask for ask in Hints(position, self._hints_asked).offered if ask is not Ask.GUESS]
        if not facts:
            return "There is no other hint for this board."
        self._hints_asked.append(facts[0])
        hint = statement(Hints(position, self._hints_asked).given[-1])
        return about(self._boards, self._boards.in_play[0]) + hint

    def _finish(self) -> None:
        shown = answers_shown(self._advice)
        if self._boards.won:
            try:
                result = self._review(shown)
            except InputError as error:
                self._say(f"There is no review. {error}")
                return
        else:
            prompt = "The answer, for a review, or Enter to leave: "
            if not self._boards.only:
                prompt = "The unsolved boards' answers, for a review, or Enter to leave: "
            result = self._ask(prompt, lambda text: self._review_if_any(text, shown))
        self._say("\n".join(["", *describe_review(result, wants_colour(), self._lexicon.spelling)]))
        if result.answer_was_used and self._options.day == today():
            self._say(TODAY_ASSUMED)

    def _review_if_any(self, text: str, shown: Sequence[str]) -> Review:
        if not text:
            raise EOFError
        words, unsolved = words_in(text, self._lexicon), self._boards.unsolved
        if len(words) != len(unsolved):
            raise InputError(f"Give {counted(len(unsolved), 'word')}: one for each unsolved board.")
        typed = dict(zip(unsolved, words, strict=True))
        return self._review([typed.get(board, word) for board, word in enumerate(shown)])

    def _review(self, answers: Sequence[str]) -> Review:
        lexicon, played = self._lexicon, self._boards
        game = finished_game(lexicon, played.guesses, answers, played.rules)
        check_fits(played, answers, lexicon.spelling)
        options = replace(self._options, planner=self._plan_for_review)
        options = replace(options, refused=options.refused.difference(answers))
        opening = self._plan_for_review(
            advise(lexicon, game.first(game.rules.given), options).planned
        )
        return review(lexicon, game, answers, options, opener_of(opening, game))

    def _plan_for_review(self, positions: Positions) -> Plan | None:
        """Use the plans that were shown, and start no exact search, which could be very slow."""
        return self._plans_shown.get(_boards_of(positions)) or look_ahead(positions)

    def _ask(self, prompt: str, read: Callable[[str], T]) -> T:
        """Ask until the answer can be read. Commands are obeyed on the way."""
        while True:
            text = _input(prompt)
            try:
                if not self._obeyed(text):
                    return read(text)
            except InputError as error:
                self._say(str(error))

    def _obeyed(self, text: str) -> bool:
        """A command needs no slash, unless it is also a word of the list."""
        if text.lower() in self._lexicon.index:
            return False
        match text.lower().removeprefix("/"):
            case "undo" | "u":
                raise UndoError
            case "quit" | "q":
                raise EOFError
            case "help" | "?":
                self._say(HELP)
            case "hint":
                self._say(self._next_hint())
            case _ if text.startswith("/"):
                raise InputError(f"There is no command {quoted(text)}. /help lists them.")
            case _:
                return False
        return True


def _boards_of(positions: Positions) -> tuple[Board, ...]:
    return tuple(position.board for position in positions)


def _read_colours(text: str, length: int, most: int) -> Patterns:
    patterns = tuple(filter(None, parse_patterns(text, length)))
    if len(patterns) > most:
        raise InputError(f"That is too many patterns: there is room for {most}.")
    return patterns


def _read_one_row(text: str, length: int) -> Colours:
    match parse_patterns(text, length):
        case [colours] if colours:
            return colours
    raise InputError("Give the colours of this one row, such as 02100.")


def _input(prompt: str) -> str:
    try:
        return input(prompt).strip()
    except UnicodeDecodeError:
        return "\N{REPLACEMENT CHARACTER}"
