"""The colours that a new row starts with."""

from solver.engine.advice import advise
from solver.engine.board import Clue
from solver.engine.lexicon import Lexicon
from solver.engine.position import Position
from solver.engine.rules import MOST_GUESSES

from .game import Game
from .rows import Row, Source


def new_row(lexicon: Lexicon, game: Game, key: str, guess: str) -> Row:
    """Greens are carried down, and a board whose answer is known colours itself."""
    answers = known_answers(lexicon, game)
    clues = (
        Clue.against(guess, answers[board])
        if board in answers
        else game.boards.each[board].starting_clue(guess)
        for board in game.boards.in_play
    )
    source = Source.DEDUCED if len(answers) == len(game.boards.in_play) else Source.UNCOLOURED
    return Row(key, guess, tuple(clue.colours for clue in clues), source)


def known_answers(lexicon: Lexicon, game: Game) -> dict[int, str]:
    """Rows that await their colours can leave one word by chance, so they do not count."""
    if game.boards.only:  # It would save no taps there: That was it does the same.
        return {}
    advice = advise(lexicon, game.boards)
    return {
        board: position.only_word
        for board, position in zip(game.boards.in_play, advice.in_play, strict=True)
        if position.only_word and rows_to_one_word(position) <= count_coloured(game, board)
    }


def count_coloured(game: Game, board: int) -> int:
    """The number of rows above the first that awaits its colours on a board."""
    waiting = (game.rows.index(row) for row, where in game.awaiting if where == board)
    return min(waiting, default=len(game.rows))


def rows_to_one_word(position: Position) -> int:
    """The number of rows after which one word was in the running, or more than a game can have."""
    counts = zip(position.likely_by_row, position.left_by_row, strict=True)
    running = [likely or left for likely, left in counts]
    return running.index(1) + 1 if 1 in running else MOST_GUESSES + 1
