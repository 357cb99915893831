from datetime import date

import pytest

from solver.engine.advice import Options, Strategy, Vocabulary
from solver.engine.analysis.answers import finished_game
from solver.engine.analysis.known import Known
from solver.engine.analysis.rating import Split, rate
from solver.engine.analysis.review import A_SHADE, review
from solver.engine.rules import Rules
from solver.engine.search.plans import best_plan, plan_after
from solver.sentences import lesson_choice, lessons
from solver.sentences.explain import how_it_stands
from solver.sentences.habits import HABITS
from solver.sentences.lesson_choice import lesson_name
from solver.sentences.lessons import lesson
from solver.sentences.review import comparison, key_turn, luck, praise, verdict
from tests.helpers import advice_on, board, lexicon_of

TRAP = ["drill", "frill", "grill", "krill", "prill"]
DAY = date(2026, 8, 1)


def rated(advice, guess):
    return rate(advice.position, plan_after(advice.position, guess), best_plan(advice.position))


@pytest.mark.parametrize(
    ("rows", "guess", "taught"),
    [
        ("slate:00022", "trite", "It had been an answer before, so WHITE was likelier"),
        ("rigor:02222", "minor", "It could not have won: letter 3 must be G. VIGOR was all but"),
        ("slate:00000 crony:00120", "pound", "could not choose among 5 words of the form _OUND."),
        ("slate:00000", "least", "It spent 5 tiles on L, E, A, S and T, already ruled out."),
        ("slate:01000", "blond", "It put L where it was known not to go."),
        ("slate:20002", "spine", "It spent 2 tiles on greens that you already had."),
        ("slate:00000", "fuzzy", "It spent 2 tiles on Z, when one would show if it is there."),
        ("", "house", "As an opening it leaves"),
        ("", "audio", "It tried 4 vowels"),
        ("great:00000 chili:00020 fully:00222", "would", "would give it the same colours."),
        ("crane:00202", "quake", "Q was a long shot, at 1%."),
        ("slate:00010", "mount", "It did not try I, whose chance of being in the answer was 58%"),
    ],
)
def test_each_lesson(nyt, rows, guess, taught):
    advice = advice_on(nyt, board(*rows.split()), day=DAY)
    assert taught in lesson(rated(advice, guess))


def test_a_retested_letter_is_no_fault_in_a_word_that_narrows_more(nyt):
    advice = advice_on(nyt, board("flare:00010", "pacer:00101"), day=DAY)
    known, words = Known(advice.position.board), [nyt.words[n] for n in advice.position.guesses]
    best = rated(advice, advice.best.word).best
    cases = [
        rated(advice, word)
        for word in words
        if len(known.retested(word)) > len(known.retested(best.word))
        and Split.of(advice.position, word).expected_left <= best.split.expected_left
    ]
    taught = [lesson_name(rating) for rating in cases if rating.skill < A_SHADE]
    assert taught
    assert not {"retested", "same-place"} & set(taught)


def test_every_lesson_has_its_words_and_a_habit_for_progress():
    assert lessons.ON_ONE_BOARD.keys() == lesson_choice.ON_ONE_BOARD.keys()
    assert lessons.ON_SEVERAL_BOARDS.keys() == lesson_choice.ON_SEVERAL_BOARDS.keys()
    assert HABITS.keys() == lessons.ON_ONE_BOARD.keys() | lessons.ON_SEVERAL_BOARDS.keys()


def test_the_lessons_that_release_2_stored_keep_their_names():
    stored = {"used", "cannot-win", "retested", "less-likely", "separates", "riskier", "slower"}
    assert stored <= HABITS.keys()


def test_the_lesson_names_the_word_that_would_have_told_them_all_apart():
    advice = advice_on(lexicon_of(TRAP[:4], ["fudge"]), board())
    taught = "It could not choose among 3 words of the form _RILL. FUDGE tests F and G at once."
    assert lesson(rated(advice, "drill")) == taught


@pytest.mark.parametrize(
    ("words", "sentence"),
    [
        ("fudge frill frill", "Flawless play: the solver plays the very same game."),
        ("frill frill", "Mixed play, helped by luck: the solver needs 2 guesses."),
        ("krill drill frill frill", " play: the solver needs only 2 guesses."),
        ("krill " * 6 + "frill", "Shaky play: the solver finds it in 2."),
        ("drill frill grill krill prill prill", "with bad luck: the solver needs only 3 guesses."),
    ],
)
def test_the_verdict(words, sentence):
    assert verdict(reviewed(words)).endswith(sentence)


def reviewed(words):
    lexicon, (*guesses, answer) = lexicon_of(TRAP, ["fudge"]), words.split()
    game = finished_game(lexicon, guesses, [answer], Rules())
    return review(lexicon, game, [answer], Options(), "fudge")


def test_a_row_is_set_beside_the_best_play_and_its_own_average():
    game = reviewed("drill frill frill")
    missed, won = game.turns
    assert comparison(missed, game) == "It left 4 words. FUDGE would have left 1."
    assert luck(missed) == "A little unlucky: DRILL’s chance to win was 20%."
    assert comparison(won, game) == "It was chosen from 4 words. FUDGE would have left 1 word."
    assert luck(won) == "Lucky: FRILL’s chance to win was 25%."


@pytest.mark.parametrize(
    ("words", "named", "praised"),
    [
        ("fudge frill frill", "Guess 2, FRILL, mattered most: it found the answer.", True),
        ("drill frill frill", "Guess 1, DRILL, mattered most: FUDGE was the better play.", False),
        ("frill frill", "mattered most: it won, but FUDGE was the better play.", False),
        (
            "fudge frill",
            "Guess 1, FUDGE, mattered most: it took you from 5 words to 1 word.",
            False,
        ),
    ],
)
def test_the_turn_that_mattered_most_and_praise(words, named, praised):
    assert key_turn(reviewed(words)).endswith(named)
    assert bool(praise(reviewed(words))) == praised


def standing(lexicon, guess, *rows, **options):
    advice = advice_on(lexicon, board(*rows), **options)
    return how_it_stands(advice, guess, rated(advice, guess))


def test_why_a_word_with_fewer_expected_guesses_is_not_the_pick():
    plain, with_fudge = lexicon_of(TRAP), lexicon_of(TRAP, ["fudge"])
    blocked = lexicon_of(TRAP, ["fudge"], blocked=frozenset(["fudge"]))
    for said, why in [
        (standing(plain, "fudge"), "it is not on this word list"),
        (standing(blocked, "fudge"), "this site never suggests it"),
        (standing(with_fudge, "fudge", "trill:02222", hard=True), "hard mode does not allow it"),
        (standing(with_fudge, "fudge", vocabulary=Vocabulary.FAMILIAR), "it is an unusual word"),
    ]:
        assert said.startswith(f"It takes fewer guesses than DRILL, but {why}")
    assert standing(with_fudge, "fudge", strategy=Strategy.LETTERS) == (
        "It is the best play. The card shows DRILL, as the strategy in your options is Letters."
    )


def test_a_quicker_word_that_risks_the_game_is_called_riskier():
    lexicon = lexicon_of(TRAP[:3], ["fudge"], counts={"drill": 8, "frill": 1, "grill": 1})
    assert standing(lexicon, "drill", *["jumbo:00000"] * 4) == (
        "It takes fewer guesses than FUDGE, but it is riskier: it loses 10% of games from here."
    )
