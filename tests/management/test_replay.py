import json

import pytest
from django.core.management import CommandError

pytestmark = pytest.mark.sqlite_is_enough


def test_salet_reaches_the_known_optimum_on_a_whole_list(run):
    result = json.loads(run("replay", "--list", "original", "--opener", "SALET", "--json"))
    assert (result["games"], result["total_guesses"], result["lost"]) == (2315, 7920, 0)
    assert sum(result["distribution"].values()) == 2315
    assert result["mean"] == 7920 / 2315


def test_a_loss_counts_as_seven(run, file):
    words = file("words.txt", "\n".join(f"{letter}ight" for letter in "befhlmn"))
    assert run("replay", "--words", words).endswith("7 games, 28 guesses, 4.0000 a game\n")


@pytest.mark.parametrize(
    ("options", "guesses"), [([], 2), (["--date", "none"], 3), (["--stored-history"], 3)]
)
def test_each_day_knows_only_the_days_before_it(run, file, options, guesses):
    words = file("words.txt", "batch\ncatch\nhatch\n")
    days = file("days.csv", "2026-01-01,batch\n2026-01-02,catch\n")
    arguments = ["--words", words, "--answers", days, "--since", "2026-01-02", "--json"]
    result = json.loads(run("replay", *arguments, "--opener", "zzzzz", *options))
    assert (result["games"], result["total_guesses"]) == (1, guesses)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--since", "2026-01-01"], "needs --answers"),
        (["--answers", "nowhere.csv"], "Cannot read nowhere.csv"),
        (["--opener", "cat"], "has 3"),
        (["--counts", "counts.txt"], "goes with --words"),
    ],
)
def test_bad_options(run, arguments, message):
    with pytest.raises(CommandError, match=message):
        run("replay", *arguments)


def test_games_on_several_boards_go_by_their_seed(run):
    def replay(seed):
        command = "replay --list original --boards 2 --max-guesses 8 --games 12 --json --seed"
        return json.loads(run(*command.split(), seed))

    record = replay(1)
    assert (record["games"], record["lost"], len(record["distribution"])) == (12, 0, 8)
    assert replay(1) == record != replay(2)


@pytest.mark.parametrize(("game", "most"), [("quordle-sequence", 10), ("quordle-rescue", 9)])
def test_a_named_game_is_played_by_its_rules(run, game, most):
    options = ["--game", game, "--games", 3, "--opener", "salet", "--json"]
    record = json.loads(run("replay", *options))
    assert (record["games"], record["lost"], len(record["distribution"])) == (3, 0, most)
    assert record["mean"] >= (6 if "rescue" in game else 5)
