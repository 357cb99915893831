"""How a host's workers share its players and its cores."""

import os
import signal
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import psutil
import pytest

from solver.runtime.cores import CORES

from ..servers import wait_until

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's choice of cores"),
    pytest.mark.sqlite_is_enough,
]

# So that the outcome does not depend on how busy the machine is.
LONG_HEAD_START = """
from wordlesite import cli
from wordlesite.hosting import worker
worker.HEAD_START = 0.15
cli.main()
"""


@pytest.fixture(scope="module")
def site(new_site):
    with new_site() as site:
        two_cores = ["taskset", "--cpu-list", ",".join(map(str, CORES[:2]))]
        site.program = [*two_cores, sys.executable, "-c", LONG_HEAD_START]
        yield site.start()


def workers_of(site):
    return wait_until(lambda: len(workers := site.workers) == len(CORES[:2]) and workers)


def players_of(worker, site):
    return sum(c.laddr.port == site.port and bool(c.raddr) for c in worker.net_connections())


@pytest.mark.parametrize("reload", [False, True])
def test_players_get_past_a_hung_worker_and_it_catches_up_afterwards(site, reload):
    def join(players):
        for _ in range(players):
            player = connections.enter_context(closing(HTTPConnection("127.0.0.1", site.port)))
            player.request("GET", "/healthz")
            assert player.getresponse().status == 200

    if len(CORES) == 1:
        pytest.skip("needs two cores")
    if reload:
        before = workers_of(site)
        site.process.send_signal(signal.SIGHUP)
        wait_until(lambda: not set(before) & set(site.workers))
    hung, other = workers_of(site)
    wait_until(lambda: not players_of(hung, site) + players_of(other, site))
    with ExitStack() as connections:
        hung.suspend()
        try:
            join(20)
        finally:
            hung.resume()
        assert players_of(other, site) == 20
        join(20)
        assert players_of(hung, site) > 15  # a plain race gives it about half, or none


def test_each_worker_keeps_to_its_own_core_and_a_new_one_takes_the_free_core(site):
    def cores_in_use():
        return sorted(worker.cpu_affinity() for worker in site.workers if worker != dead)

    dead, one_each = None, [[core] for core in CORES[:2]]
    wait_until(lambda: cores_in_use() == one_each)
    (dead := workers_of(site)[0]).kill()
    wait_until(lambda: not psutil.pid_exists(dead.pid) and cores_in_use() == one_each)


def test_a_search_may_use_any_core(site):
    def searchers():
        assert site.advice(rows="geese:00022")["best"]["expected_guesses"]
        threads = (thread.id for worker in site.workers for thread in worker.threads())
        return [thread for thread in threads if os.sched_getaffinity(thread) == set(CORES[:2])]

    workers_of(site)
    assert searchers()
