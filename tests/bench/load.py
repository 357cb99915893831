"""Whole games by many players, with the players and the server on the same two cores."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile

from django.conf import settings

from ..crowd import GAME_MOVES, Connection, crowd
from ..servers import Site, wait_until
from .measure import header, median_and_p95, private_memory, row

STEP_SECONDS = 20  # once every player has joined
P95_LIMIT = 100


def health_rate(port, seconds=10):
    async def hammer():
        connection, count, until = Connection(port), 0, time.monotonic() + seconds
        while time.monotonic() < until:
            await connection.request("/healthz")
            count += 1
        connection.close()
        return count

    async def everyone():
        return sum(await asyncio.gather(*(hammer() for _ in range(16))))

    return asyncio.run(everyone()) / seconds


def report(players, seconds, tally):
    counts, (median, p95) = tally.counts, median_and_p95(tally.taps)
    busy = 100 * counts["busy cards"] / counts["cards"]
    rate = len(tally.taps) / seconds
    row(
        players,
        seconds,
        counts["games"],
        rate,
        median,
        p95,
        busy,
        counts["errors"],
        counts["lost or crossed"],
    )
    return rate if p95 < P95_LIMIT and not counts["errors"] else None


def soak(site, seconds):
    with ThreadPoolExecutor() as pool:
        playing, memory = pool.submit(crowd, site.port, 200, seconds), []
        for _ in range(10):
            time.sleep(seconds / 10)
            memory.append(round(max(map(private_memory, site.workers)) / 1e6))
        report(200, seconds, playing.result())
    return memory


def step(site, players):
    all_in = time.monotonic() + GAME_MOVES
    tally = crowd(site.port, players, GAME_MOVES + STEP_SECONDS, seed=players)
    tally.taps = [tap for tap, at in zip(tally.taps, tally.moments, strict=True) if at > all_in]
    return report(players, STEP_SECONDS, tally)


def run(options):
    with Site(settings.SCRATCH / "load").start("--workers", 2) as site:
        wait_until(lambda: site.advice()["best"]["expected_guesses"])
        header(
            "players",
            "seconds",
            "games",
            "taps a second",
            "median, ms",
            "p95, ms",
            "cards too busy, %",
            "errors",
            "lost or crossed",
        )
        memory = soak(site, options.soak) if options.soak else []
        rates = list(takewhile(bool, (step(site, players) for players in range(160, 1001, 30))))
        health = health_rate(site.port)
    print("\nLargest worker's private memory at each tenth of the long run, MB:", *memory)
    print(f"/healthz: {health:.0f} a second")
    for rate in rates[-1:]:
        print(f"Highest that holds: {rate:.0f} taps a second, {rate / health:.2f} of /healthz")
