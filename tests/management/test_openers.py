import json

import pytest
from django.core.management import CommandError

pytestmark = pytest.mark.sqlite_is_enough


@pytest.fixture
def words(file):
    return file("words.txt", "batch\ncatch\nhatch\nlatch\nmatch\nclimb\n")


@pytest.mark.parametrize("effort", [[], ["--exact"]])
def test_the_best_come_first(run, words, effort):
    openers = json.loads(run("openers", "--words", words, "--top", 2, "--json", *effort))["openers"]
    assert [opener["word"] for opener in openers] == ["climb", "batch"]
    assert openers[0]["expected_guesses"] == pytest.approx(11 / 6)


def test_a_set_counts_its_own_guesses(run, words):
    best = json.loads(run("openers", "--words", words, "--set", 2, "--json"))["sets"][0]
    assert best["words"][0] == "climb"
    assert best["expected_guesses"] == pytest.approx((1 + 2 + 4 * 3) / 6)
    assert "the best found" in run("openers", "--words", words, "--set", 3, "--boards", 2)


def test_a_proof_gives_totals_and_names_the_ties_that_top_leaves_out(run, words):
    result = json.loads(run("openers", "--words", words, "--exact", "--top", 2, "--json"))
    assert result["openers"][0] == {
        "word": "climb",
        "expected_guesses": pytest.approx(11 / 6),
        "win_chance": 1,
        "total_guesses": 11,
        "proven": True,
    }
    assert result["tied"] == ["catch", "hatch", "latch", "match"]


def test_a_proof_takes_other_guesses_and_gives_ties_one_place(run, file):
    answers, guesses = file("a.txt", "drill\nfrill\ngrill\n"), file("g.txt", "fudge\nzzzzz\n")
    lines = run("openers", "--words", answers, "--guesses", guesses, "--exact", "--top", 3)
    assert lines.splitlines() == [
        "   1  DRILL  2.0000 guesses, at most 3, 6 in all",
        "   1  FRILL  2.0000 guesses, at most 3, 6 in all",
        "   1  FUDGE  2.0000 guesses, at most 2, 6 in all",
        "Level with the last: GRILL.",
        "Proven, with 1 other word shown to be worse.",
    ]


def test_a_proof_with_unequal_chances_has_no_total(run, file):
    words = file("words.txt", "drill 6\nfrill 3\ngrill 1\n")
    [best] = json.loads(run("openers", "--words", words, "--exact", "--top", 1, "--json"))[
        "openers"
    ]
    assert (best["word"], best["total_guesses"], best["proven"]) == ("drill", None, True)
    assert best["expected_guesses"] == pytest.approx(1.5)


def test_the_table_says_what_can_lose_and_how_much_was_searched(run, words):
    lines = run("openers", "--words", words, "--hard", "--max-guesses", 3).splitlines()
    assert lines[0] == "   1  CLIMB  1.8333 guesses, at most 2"
    assert lines[1].endswith("wins 67%")
    assert lines[-1] == "Searched in depth: the most promising 6 of 6 words."


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--boards", 2, "--exact"], "one board only"),
        (["--set", 2, "--hard"], "Hard mode does not allow"),
        (["--set", 3, "--max-guesses", 3], "leaves no guess"),
        (["--guesses", "words.txt"], "goes with --words"),
        (["--top", 0], "from 1 to"),
        (["--strategy", "bits"], "leave out --strategy"),
    ],
)
def test_bad_options(run, arguments, message):
    with pytest.raises(CommandError, match=message):
        run("openers", *arguments)
