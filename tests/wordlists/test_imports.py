import json

import pytest
from django.core.management import CommandError

from solver.models import WordList

from ..helpers import SIX_LETTERS, SPANISH


def advice(run, *arguments):
    return json.loads(run("advise", "--json", *arguments))


def test_import_prints_what_changed_and_export_gives_it_back(run, file):
    output = run("import_words", "mine", "--answers", file("a.txt", "HATCH\nbatch\ncatch\ncat\n"))
    assert "Answers added: 3" in output
    assert "line 4: cat (has 3 letters, not 5)" in output
    assert run("export_words", "mine") == "batch\ncatch\nhatch\n"


def test_a_dry_run_saves_nothing(run, file):
    assert "dry run" in run(
        "import_words", "mine", "--answers", file("a.txt", "batch"), "--dry-run"
    )
    assert "dry run" in run("import_answers", file("b.txt", "2024-01-01 prawn"), "--dry-run")
    assert not WordList.objects.filter(slug="mine").exists()
    assert WordList.objects.get(slug="nyt").past_answers.count() == 1564


def test_what_is_not_given_stays_and_the_old_matrix_goes(run, file, settings):
    files = ["--guesses", file("g.txt", "climb"), "--counts", file("c.txt", "batch 3\ncatch 1")]
    run("import_words", "mine", "--answers", file("a.txt", "batch catch hatch"), *files)
    old = WordList.objects.get(slug="mine").matrix
    assert (settings.MATRIX_DIR / f"{old}.matrix").exists()
    run("import_words", "mine", "--answers", file("a.txt", "batch catch"))
    assert run("export_words", "mine", "--part", "guesses") == "climb\n"
    assert advice(run, "--list", "mine")["words"][0]["chance"] == pytest.approx(0.75)
    assert not list(settings.MATRIX_DIR.glob(f"{old}.*"))


def test_one_bad_file_stops_the_whole_import(run, file):
    with pytest.raises(CommandError, match=r"c\.txt"):
        run(
            "import_words",
            "mine",
            "--answers",
            file("a.txt", "batch"),
            "--counts",
            file("c.txt", "batch many"),
        )
    assert not WordList.objects.filter(slug="mine").exists()


def test_past_answers_feed_the_chances(run, file):
    run("import_answers", file("days.csv", "date,number,answer\n2026-08-22,1890,prawn\n"))
    assert advice(run, "prawn:22222", "--date", "2026-08-23")["words"][0]["used"]
    assert not advice(run, "prawn:22222", "--date", "2026-08-22")["words"][0]["used"]


@pytest.mark.parametrize("strategy", ["best", "bits", "letters"])
@pytest.mark.parametrize("words", [SPANISH, SIX_LETTERS, "ёлка река рука мука мама"])
def test_every_strategy_wins_on_other_lists(run, file, words, strategy):
    run("import_words", "other", "--answers", file("a.txt", words))
    result = json.loads(
        run("replay", "--list", "other", "--strategy", strategy, "--hard", "--json")
    )
    assert (result["games"], result["lost"]) == (len(words.split()), 0)


@pytest.mark.parametrize(("option", "left"), [("--fold-accents", 1), ("--no-fold-accents", 0)])
def test_folding_accents_is_the_lists_choice_and_spares_the_enye(run, file, client, option, left):
    run("import_words", "own", "--answers", file("a.txt", SPANISH), option)
    assert client.get("/api/v1/advice?list=own&rows=ARBOL:22222").json()["remaining"] == left
    assert advice(run, "--list", "own", "ÁRBOL:22222")["remaining"] == 1
    assert advice(run, "--list", "own", "senor:22222")["remaining"] == 0


def test_the_terminal_follows_the_list(run, file):
    run("import_words", "six", "--answers", file("a.txt", SIX_LETTERS))
    output = run("solve", "--list", "six", typed="crane\ncandle\n02222\n022222\n")
    assert "A guess has 6 letters" in output
    assert "1 word left: HANDLE" in output


def test_an_empty_part_imports_as_empty(run, file):
    answers = ["import_words", "mine", "--answers", file("a.txt", "batch")]
    run(*answers, "--guesses", file("g.txt", "climb"), "--counts", file("c.txt", "batch 3"))
    run(*answers, "--guesses", file("g.txt", ""), "--counts", file("c.txt", "\n"))
    assert WordList.objects.values_list("guesses", "counts").get(slug="mine") == ("", "")
