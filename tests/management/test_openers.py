import json

import pytest
from django.core.management import CommandError


@pytest.fixture
def words(file):
    return file("words.txt", "batch\ncatch\nhatch\nlatch\nmatch\nclimb\n")


@pytest.mark.parametrize("effort", [[], ["--exact"]])
def test_the_best_come_first(run, words, effort):
    openers = json.loads(run("openers", "--words", words, "--top", 2, "--json", *effort))["openers"]
    assert [opener["word"] for opener in openers] == ["climb", "batch"]
    assert openers[0]["expected_guesses"] == pytest.approx(11 / 6)


def test_the_table_says_what_can_lose_and_how_much_was_searched(run, words):
    lines = run("openers", "--words", words, "--hard", "--max-guesses", 3).splitlines()
    assert lines[0] == "   1  CLIMB  1.8333 guesses, at most 2"
    assert lines[1].endswith("wins 67%")
    assert lines[-1] == "Searched in depth: the most promising 6 of 6 words."


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--boards", 2], "one board only"),
        (["--top", 0], "from 1 to"),
        (["--strategy", "bits"], "leave out --strategy"),
    ],
)
def test_bad_options(run, arguments, message):
    with pytest.raises(CommandError, match=message):
        run("openers", *arguments)
