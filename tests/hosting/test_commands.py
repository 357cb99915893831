"""What the console script does about its surroundings: Ctrl-C, locales, memory and disks."""

import os
import shutil
import signal
import sys

import pytest
from django.core.management import CommandError

from ..crowd import CONTROLS
from ..servers import MANAGE, Site
from .test_faults import linux_only, visit

pytestmark = pytest.mark.sqlite_is_enough

# Ctrl-C arrives as the first slow import begins, in one of the ways that the test fills in.
INTERRUPTED = """
import os, signal, sys
from wordlesite import cli
def ctrl_c():
    signal.raise_signal(signal.SIGINT)
def as_another_error():
    try:
        ctrl_c()
    except KeyboardInterrupt:
        raise ImportError from None
def in_a_finaliser():
    type("Doomed", (), {{"__del__": lambda self: ctrl_c()}})()
sys.addaudithook(lambda event, details: event == "import" and details[0] == "django" and {}())
cli.main()
"""
SMALL_MACHINE = """
import os, django
os.environ["DJANGO_SETTINGS_MODULE"] = "wordlesite.settings"
django.setup()
from solver.engine.search import memo
from wordlesite import cli
memo._installed_memory = lambda: 300_000
cli.main()
"""
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def python(script):
    return [sys.executable, "-c", script]


@pytest.mark.parametrize("how", ["ctrl_c", "as_another_error", "in_a_finaliser"])
def test_ctrl_c_at_the_very_start_is_quiet(tmp_path, how):
    site = Site(tmp_path, python(INTERRUPTED.format(how)))
    result = site.run("serve", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    assert (result.returncode, result.stderr) == (130, "")


def test_an_exact_search_that_runs_out_of_memory_says_so(new_site):
    site = new_site()
    site.program = python(SMALL_MACHINE)
    [message] = site.run("advise", "--list", "original", "--exact").stderr.splitlines()
    assert "more memory than there is. If you gave --exact, leave it out." in message


def test_an_ascii_locale_gets_no_traceback_and_a_whole_export(new_site):
    site = new_site(**ASCII)
    (site.folder / "words.txt").write_text("señor sueño", encoding="utf-8")
    imported = site.run("import_words", "own", "--answers", "words.txt")
    assert (imported.returncode, "se\\xf1or" in imported.stdout) == (0, True)
    assert site.run("export_words", "own", text=False).stdout == "señor\nsueño\n".encode()


def test_backup_refuses_to_make_a_site_and_each_names_its_folder(new_site):
    site = new_site(migrated=False, DATABASE_URL="", DJANGO_SUPERUSER_PASSWORD="a long phrase")
    assert f"There is no site in the data folder {site.data}" in site.run("backup").stderr
    assert not list(site.folder.glob("*.backup"))
    made = site.run("createsuperuser", "--noinput", "--username=owner", "--email=")
    assert f"Making a new site in the data folder {site.data}" in made.stdout


def test_backup_and_restore_refuse_the_wrong_file(run, file, tmp_path, settings):
    notes, settings.DATA_DIR = file("notes.txt", "mine"), tmp_path
    for command, name, refusal in [
        ("backup", notes, "exists"),
        ("backup", f"{tmp_path}/nowhere/", "There is no folder"),
        ("restore", notes, "not a backup"),
    ]:
        with pytest.raises(CommandError, match=refusal):
            run(command, name)
    assert ([*tmp_path.iterdir()], notes.read_text()) == ([notes], "mine")


@linux_only
def test_backup_and_export_work_on_a_disk_that_is_full(new_site):
    site = new_site(DATABASE_URL="")
    assert site.run("export_words", "original").returncode == 0
    ignored = shutil.ignore_patterns("matrices", "static")
    shutil.copytree(site.data, site.folder / "saved", ignore=ignored)
    script = """
        mount -t tmpfs -o size=4m tmpfs data && cp saved/* data && ! cat /dev/zero > data/filler &&
        "$@" backup site.backup && "$@" export_words original > words.txt
    """
    as_root = ["--map-root-user"] if os.geteuid() else []
    site.program = ["unshare", *as_root, "--mount", "sh", "-c", script, "sh", *MANAGE]
    result = site.run()
    if result.stderr.startswith(("unshare:", "mount:")):
        pytest.skip("needs the right to mount a small disk")
    assert result.returncode == 0, result.stderr
    assert len((site.folder / "words.txt").read_text().split()) == 2315
    assert (site.folder / "site.backup").stat().st_size > 500_000


@linux_only
def test_a_list_that_cannot_be_built_stops_no_other(new_site):
    with new_site() as site:
        largest = max(site.data.glob("matrices/*.matrix"), key=lambda path: path.stat().st_size)
        largest.unlink()
        largest.with_suffix(".partial").mkdir()
        site.start("--workers", 1)
        assert "The list nyt cannot be played: [Errno 21] Is a directory" in site.log.read_text()
        assert site.advice(list="original", rows="geese:00022")["remaining"] == 37
        reply = visit(site, "/play", CONTROLS | {"press": "sync"})
        assert "“New York Times” is out of order, so you are now on Original Wordle" in reply
