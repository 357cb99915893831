import json
import re

import pytest
from django.core.management import call_command

pytestmark = pytest.mark.sqlite_is_enough


def test_an_empty_data_folder_is_prepared_and_json_is_the_apis(new_site, site):
    result = new_site(migrated=False).run("advise", "geese:00022", "--list", "original", "--json")
    api = site.get("/api/v1/advice?list=original&rows=geese:00022")
    assert json.loads(result.stdout) == json.loads(api)


def test_advice_as_text(site):
    assert "1 word left: VIGOR 100%" in site.run("advise", "rigor:02222").stdout


@pytest.mark.parametrize(
    ("arguments", "message"), [(["crane"], "word:digits"), (["--list", "x"], "no word list")]
)
def test_bad_input_is_one_message(site, arguments, message):
    result = site.run("advise", *arguments)
    assert result.returncode != 0
    assert message in result.stderr
    assert len(result.stderr.splitlines()) == 1


def test_any_word_is_suggested_unless_familiar_ones_are_asked_for(run):
    def all_familiar(*options):
        advice = json.loads(run("advise", "geese:00022", "--json", *options))
        return all(guess["familiar"] for guess in advice["suggestions"])

    assert (all_familiar(), all_familiar("--vocabulary", "familiar")) == (False, True)


def test_editing_ones_own_file_leaves_one_matrix_behind(run, file, settings):
    before = set(settings.MATRIX_DIR.glob("*.matrix"))
    for word in ("hatch", "latch", "match"):
        run("advise", "--words", file("words.txt", f"batch catch {word}"))
    assert len(set(settings.MATRIX_DIR.glob("*.matrix")) - before) == 1
    assert "2,315 words left" in run("advise", "--list", "original", "--strategy", "letters")


def test_several_boards(run):
    rows = "chose:02222/00000", "width:00011/01000"
    output = run("advise", "--list", "original", "--boards", 2, *rows)
    assert "Board 1: 1 word left: THOSE 100%" in output
    assert re.search(r"Play THOSE: .*\. It solves board 1", output)


@pytest.mark.parametrize(
    ("options", "note"),
    [
        (["--boards", 2, "--hard"], "--hard is ignored"),
        (["--boards", 2, "--date", "2024-01-01"], "--date is ignored"),
        (["--exact"], "--exact is ignored"),
        (["--refused", "qqqqq"], "not on this list: qqqqq"),
        (["--hard"], ""),
    ],
)
def test_an_option_that_can_have_no_effect_is_named(lists_loaded, capsys, options, note):
    call_command("advise", "--list", "original", "--strategy", "letters", *options)
    printed = capsys.readouterr().err
    assert (note in printed, "ignored" in printed) == (True, bool(note))
