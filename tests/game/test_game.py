from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.engine.advice import advise
from solver.engine.rules import Rules
from solver.engine.types import InputError
from solver.game import stored
from solver.game.colouring import new_row
from solver.game.game import Game
from solver.game.rows import Row, Source, new_key
from solver.links.link import Link, read_link

from ..helpers import lexicon_of

WORDS = ["those", "crimp", "badge", "joker"]
MOVES = st.sampled_from(["add", "tap", "win", "remove", "refuse", "new", "rules"])


def add(game, word):
    return game.add(new_row(lexicon_of(WORDS), game, new_key(), word))


def moved(game, move, number):
    board = number % game.rules.boards
    keys = [*game.columns[board]]
    match move:
        case "add":
            return add(game, WORDS[number % 4])
        case "tap" if keys:
            return game.recolour(keys[number % len(keys)], board, 0, number % 3)
        case "remove" if keys:
            return game.remove(keys[number % len(keys)])
        case "win":
            return game.win(board)
        case "refuse":
            return game.refuse(WORDS[number % 4])
        case "rules":
            return game.resized(1 + number % 3, 3 + number % 5)
    return game.restart()


@given(st.integers(1, 3), st.lists(st.tuples(MOVES, st.integers(0, 59)), max_size=30))
def test_whatever_is_pressed_the_game_can_be_stored_and_shared(boards, moves):
    game = Game("original", Rules.of(boards))
    for move, number in moves:
        with suppress(InputError):
            game = moved(game, move, number)
        stored.check(game)
        assert stored.load(stored.dump(game), Game) == game
        if game.rows:
            assert read_link(Link.to_board(game).token).game.boards == game.boards


def test_in_sequence_only_one_board_is_seen_and_the_next_gets_the_rows_that_it_missed():
    game = Game(rules=Rules(3, 10, in_sequence=True))
    game = game.add(Row("1", "joker", ((0, 1, 0, 1, 0),), Source.TYPED))
    assert [len(column) for column in game.columns] == [1, 0, 0]
    assert advise(lexicon_of(WORDS), game.boards).best.word == "those"
    game = add(game, "those").win(0)
    assert [board.guesses for board in game.boards.each] == [["joker", "those"]] * 2 + [[]]
    assert (game.boards.in_play, game.boards.guesses_left) == ([1], 8)


def test_a_game_cannot_give_every_row():
    with pytest.raises(InputError, match="cannot play all of its guesses"):
        Rules(1, 6, given=6)
