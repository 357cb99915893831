import random

from django.conf import settings
from hypothesis import strategies as st

from solver.data import shipped
from solver.engine.advice import Options, advise
from solver.engine.board import Board
from solver.engine.boards import Boards
from solver.engine.content import ListContent, Weighing
from solver.engine.lexicon import Lexicon
from solver.engine.rules import Rules
from solver.engine.spelling import Spelling
from solver.game.game import Game
from solver.game.rows import Source, rows_of
from solver.links.link import Link


def board(*rows):
    length = len(rows[0].split(":")[0]) if rows else 0
    return Board.parse(rows, length, Spelling())


def boards(*rows, guesses=None):
    """A game with as many boards as its first row has patterns."""
    rules = Rules.of(rows[0].count("/") + 1, guesses)
    return Boards.parse(rows, len(rows[0].split(":")[0]), Spelling(), rules)


def alone(board, hard=False):
    """A game of just this board."""
    return Boards(Rules(1, board.max_guesses, hard), (board,))


def advice_on(lexicon, board, hard=False, **options):
    return advise(lexicon, alone(board, hard), Options(**options))


def link_to(slug, *rows, answer="", hard=False, **more):
    played = boards(*rows)
    rules = Rules.of(played.rules.boards, hard=hard)
    return Link(Game(slug, rules, rows_of(played, Source.SHARED), **more), tuple(answer.split()))


def shipped_lexicon(slug):
    return Lexicon(shipped.content(slug), settings.MATRIX_DIR)


def lexicon_of(answers, guesses=(), counts=None, **more):
    weighing = more.pop("weighing", Weighing.COUNTS if counts else Weighing.EQUAL)
    content = ListContent(frozenset(answers), frozenset(guesses), counts or {}, weighing, **more)
    return Lexicon(content, settings.DATA_DIR / "small-matrices")


@st.composite
def word_lists(draw, lengths=(4, 5, 6, 8), most=30):
    """Words from a tiny alphabet, so that repeated letters are the rule."""
    length = draw(st.sampled_from(lengths))
    words = st.text(draw(st.sampled_from(["ab", "abc", "añяe"])), min_size=length, max_size=length)
    return draw(st.lists(words, min_size=2, max_size=most, unique=True))


def made_up_words(count, length, letters="abcdefghijklmnopqrstuvwxyz"):
    rng, words = random.Random(count), set()
    while len(words) < count:
        words.add("".join(rng.choices(letters, k=length)))
    return sorted(words)


SPANISH = "señor sueño cañón árbol lápiz niños canon señal dueño"
SIX_LETTERS = "banana bandit candle handle planet plenty silver sister"
