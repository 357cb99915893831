"""Whole games by many players, with the players and the server on the same two cores."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

from django.conf import settings

from ..crowd import Connection, crowd
from ..servers import Site, wait_until
from .measure import header, median_and_p95, private_memory, row

STEP_SECONDS = 30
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


def run(options):
    with (
        Site(settings.SCRATCH / "load").start("--workers", 2) as site,
        ThreadPoolExecutor() as pool,
    ):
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
        soak, memory = pool.submit(crowd, site.port, 200, options.soak), []
        for _ in range(10):
            time.sleep(options.soak / 10)
            memory.append(max(map(private_memory, site.workers)) / 1e6)
        highest = report(200, options.soak, soak.result())
        for players in range(250, 1001, 50):
            if not (
                rate := report(
                    players, STEP_SECONDS, crowd(site.port, players, STEP_SECONDS, seed=players)
                )
            ):
                break
            highest = rate
        health = health_rate(site.port)
    print(
        "\nLargest worker's private memory at each tenth of the first run, MB:", *map(round, memory)
    )
    print(f"/healthz: {health:.0f} a second")
    if highest:
        print(
            f"Highest that holds: {highest:.0f} taps a second, {highest / health:.2f} of /healthz"
        )
