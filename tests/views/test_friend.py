"""A friend's colours."""

import pytest

from solver.engine.analysis.friend import suspects
from solver.engine.board import Clue
from solver.engine.colour_text import squares

from ..helpers import lexicon_of

pytestmark = pytest.mark.sqlite_is_enough

PLAYED = ["slate", "tense", "those"]
RESULT = "\n".join(squares(Clue.against(word, "those").colours) for word in PLAYED)


def paste(player, text, address="/paste", **more):
    return player._read(player.client.post(address, {"result": text, **more}, follow=True))


def test_every_word_named_is_familiar_and_gets_those_colours(nyt):
    rows = [Clue.against(word, "those").colours for word in ["crane", "fuzzy", "whose", "those"]]
    rows.insert(0, (2, 2, 2, 2, 1))
    impossible, *found = suspects(nyt, rows, "those")
    assert (impossible.likeliest, found[-1].likeliest) == ((), ("those",))
    for row in found:
        assert {Clue.against(word, "those").colours for word in row.likeliest} == {row.colours}
        assert not nyt.chances(None).rare[[nyt.index[word] for word in row.likeliest]].any()


def test_a_row_is_read_in_the_light_of_the_one_above():
    """BATCH and MATCH get the same colours from LATCH, but MUMMY had ruled out the M."""
    counts = {"latch": 10, "mummy": 10, "batch": 10, "match": 20}
    lexicon = lexicon_of(counts, counts=counts)
    alone, after = ([(0,) * 5] * above + [(0, 2, 2, 2, 2)] for above in (0, 1))
    assert suspects(lexicon, alone, "latch")[-1].likeliest == ("match", "batch")
    assert suspects(lexicon, after, "latch")[-1].likeliest == ("batch", "match")


def test_a_result_that_is_not_the_finished_games_is_taken_for_a_friends(player):
    paste(player.play("geese:00022", "those:22222"), RESULT)
    assert "only guesses" in player.text()
    assert player.text(".beside .mini").startswith("GEESE THOSE")
    assert [row.text.split()[0] for row in player.page.select("[data-friend-row]")] == [
        "Perhaps",
        "Perhaps",
        "THOSE",
    ]
    assert player.open().rows == ["geese:00022", "those:22222"]
    assert len(paste(player, RESULT, own="").page.select("#board .blank")) == 3


def test_it_says_when_too_few_words_explain_the_rows(player):
    assert "Too few familiar words" in paste(player.play("musky:22222"), "⬛🟩🟩🟩🟩\n" * 6).text()


def test_it_waits_for_the_players_own_game_and_its_answer(player):
    assert "Finish your own game first" in paste(player, RESULT, "/friend").text()
    player.open().play(*(f"{letter}ight:02222" for letter in "fmnlrs"))
    assert "Type the answer too" in paste(player, RESULT, "/friend").text()
    assert "does not fit" in paste(player, RESULT, "/friend", answer="those").text()
    assert "Perhaps" in paste(player, RESULT, "/friend", answer="tight").text()
