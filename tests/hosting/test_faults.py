"""Real processes, killed or left without room."""

import asyncio
import os
import shlex
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from ..crowd import Connection, Tally, crowd, hidden_fields, rows_in
from ..helpers import made_up_words
from ..servers import MANAGE, wait_until

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's process limits")

# Dies in the middle of saving: after the old words are kept as a version, before the commit.
DIES_WHILE_SAVING = """
import os, signal, django
from wordlesite import cli
os.environ["DJANGO_SETTINGS_MODULE"] = "wordlesite.settings"
django.setup()
from solver.wordlists import store
store._make_default = lambda list_id: os.kill(os.getpid(), signal.SIGKILL)
cli.main()
"""
WORDS_AND_VERSIONS = """
print(len(WordList.objects.get(slug="original").answers.split()), Version.objects.count())
"""


def visit(site, path, fields=None, cookies=None):
    async def once():
        connection = Connection(site.port)
        connection.cookies = {} if cookies is None else cookies
        shown = hidden_fields(await connection.request("/"))
        reply = await connection.request(path, fields and shown | fields)
        connection.close()
        return reply

    return asyncio.run(once())


def add(site, rows, cookies=None):
    return visit(site, "/play", {"press": "add", "guess": rows}, cookies)


def stored_words(site, cookies):
    return [word for _, word, _ in rows_in(visit(site, "/", cookies=cookies))]


def test_a_worker_killed_under_load_loses_no_acknowledged_change(new_site):
    def play_on():
        taps, games = len(tally.taps) + 60, counts["games"] + 1
        wait_until(lambda: playing.done() or len(tally.taps) >= taps)
        wait_until(lambda: playing.done() or counts["games"] >= games)

    tally = Tally()
    counts = tally.counts
    with new_site().start("--workers", 2) as site, ThreadPoolExecutor() as pool:
        playing = pool.submit(crowd, site.port, 12, tally, pause=0.05)
        try:
            for _ in range(2):
                play_on()
                max(site.workers, key=lambda worker: len(worker.net_connections())).kill()
            play_on()
        finally:
            tally.until = 0
        playing.result()
    assert counts["errors"]  # the kills were felt
    assert counts["games"] >= 3
    assert counts["lost or crossed"] == 0


def test_a_kill_during_an_import_or_a_matrix_build_leaves_nothing_half_done(new_site):
    with new_site() as site:
        words = made_up_words(12_000, 6)
        (site.folder / "words.txt").write_text("\n".join(words))
        command = ["import_words", "original", "--answers", "words.txt", "--length", 6]
        usual, site.program = site.program, [sys.executable, "-c", DIES_WHILE_SAVING]
        assert site.run(*command).returncode == -9
        site.program = usual

        def kill_while_building(*building):
            for built in site.data.glob("matrices/*"):
                if not built.is_symlink():  # The shipped lists' are borrowed.
                    built.unlink()
            site.launch(*building)
            [partial] = wait_until(lambda: list(site.data.glob("matrices/*.partial")))
            site.stop()
            assert (partial.exists(), partial.with_suffix(".matrix").exists()) == (True, False)

        kill_while_building(*command)
        assert site.shell(WORDS_AND_VERSIONS) == "2315 0"  # Neither kill has changed the list.
        assert site.run(*command).returncode == 0
        kill_while_building("serve", "--port", 0)
        advice = site.start().advice(list="original", rows=f"{words[-1]}:222222")
        assert advice["words"][0]["word"] == words[-1]
        assert not list(site.data.glob("matrices/*.partial"))


@linux_only
def test_a_read_only_data_folder_is_explained(new_site):
    site = new_site()
    site.data.chmod(0o500)
    if os.geteuid() == 0:  # root must give up its right to write anywhere
        site.program = [shutil.which("setpriv"), "--bounding-set=-dac_override", *MANAGE]
    [message] = site.run("serve", "--port", 0).stderr.splitlines()
    assert f"Cannot write to the data folder {site.data} (Permission denied)" in message


@linux_only
def test_a_disk_with_no_room_for_any_list_is_explained(new_site):
    site = new_site()
    for matrix in site.data.glob("matrices/*.matrix"):
        matrix.unlink()
        matrix.with_suffix(".partial").symlink_to("/dev/full")
    [message] = site.run("serve", "--port", 0).stderr.splitlines()
    assert "No space left on device. Check that the data folder" in message
    assert not list(site.data.glob("matrices/*.matrix"))


@linux_only
def test_players_can_play_on_when_the_database_cannot_be_written(new_site):
    with new_site(DATABASE_URL="").start("--workers", 1) as site:
        cookies, [worker] = {}, site.workers
        add(site, "crane:00002", cookies)
        worker.rlimit(psutil.RLIMIT_FSIZE, (2000, psutil.RLIM_INFINITY))
        reply = add(site, "geese:00022", cookies)
        assert "storage is full or read-only" in reply
        assert [word for _, word, _ in rows_in(reply)] == ["crane", "geese"]
        worker.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY,) * 2)
        assert stored_words(site, cookies) == ["crane"]
        assert cookies["wordlesite_player"][:32] not in site.log.read_text()


def counts_in_each_worker(site):
    with ThreadPoolExecutor(8) as pool:
        replies = pool.map(lambda _: site.advice(list="original", strategy="bits"), range(24))
        return {reply["remaining"] for reply in replies}


def test_backup_and_restore_while_serving_and_on_another_machine(new_site):
    with new_site().start("--workers", 2) as site, new_site(DATABASE_URL="") as other:
        cookies, backup = {}, site.folder / "site.backup"
        add(site, "those:22222", cookies)
        visit(site, "/play", {"press": "new"}, cookies)
        add(site, "geese:00022", cookies)
        assert str(site.data) in site.run("backup", backup).stdout
        add(site, "crane:00000", cookies)
        (site.folder / "words.txt").write_text("those chose")
        site.run("import_words", "original", "--answers", "words.txt")
        wait_until(lambda: counts_in_each_worker(site) == {2})
        for place in (other, site):
            result = place.run("restore", backup)
            assert result.returncode == 0, result.stderr
        for place in (site, other.start()):
            assert stored_words(place, cookies) == ["geese"]
            assert ",solver,nyt,those,those,1," in visit(place, "/progress.csv", cookies=cookies)
            wait_until(lambda: place.advice(list="original", strategy="bits")["remaining"] == 2315)  # noqa: B023
        assert site.run("import_words", "new", "--answers", "words.txt").returncode == 0
        replaced = shlex.split(result.stdout.partition("wordlesite restore")[2])
        assert site.run("restore", *replaced).returncode == 0
        wait_until(lambda: counts_in_each_worker(site) == {2})
