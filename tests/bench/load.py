"""Whole games by many players, with the players and the server on the same two cores."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile

from django.conf import settings

from ..crowd import GAME_MOVES, Connection, Tally, crowd
from ..servers import Site, wait_until
from .measure import cpu_seconds, header, median_and_p95, private_memory, row

PLAYERS = 200
STEPS = range(160, 1001, 40)  # players
STEP_SECONDS = 20  # once every player has joined
P95_LIMIT = 100


def health_rate(port, seconds=5):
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


def play(site, players, seconds, skip=0):
    """Print one row, for all but the first `skip` seconds. Returns the rate, if it holds."""
    start, cpu = time.monotonic() + skip, cpu_seconds(site)
    tally = Tally(until=start + seconds)
    crowd(site.port, players, tally, seed=(players, skip))  # new games each time
    cpu_a_tap = 1000 * (cpu_seconds(site) - cpu) / len(tally.taps)
    taps = [tap for tap, at in zip(tally.taps, tally.moments, strict=True) if at > start]
    counts, rate, (median, p95) = tally.counts, len(taps) / seconds, median_and_p95(taps)
    # Straight afterwards, since a shared machine's speed drifts.
    share = rate / health_rate(site.port)
    busy = 100 * counts["busy cards"] / counts["cards"]
    faults = counts["errors"], counts["lost or crossed"]
    row(players, seconds, counts["games"], rate, share, median, p95, cpu_a_tap, busy, *faults)
    return (rate, share) if p95 < P95_LIMIT and not any(faults) else None


def soak(site, seconds):
    with ThreadPoolExecutor() as pool:
        playing, memory = pool.submit(play, site, PLAYERS, seconds), []
        for _ in range(10):
            time.sleep(seconds / 10)
            memory.append(round(max(map(private_memory, site.workers)) / 1e6))
        playing.result()
    return memory


def run(options):
    with Site(settings.SCRATCH / "load").start("--workers", 2) as site:
        wait_until(lambda: site.advice()["best"]["expected_guesses"])
        header(
            "players",
            "seconds",
            "games",
            "taps a second",
            "÷ /healthz",
            "median, ms",
            "p95, ms",
            "CPU a tap, ms",
            "cards too busy, %",
            "errors",
            "lost or crossed",
        )
        memory = soak(site, options.soak) if options.soak else []
        steps = (play(site, players, STEP_SECONDS, skip=GAME_MOVES) for players in STEPS)
        held = list(takewhile(bool, steps))
    print("\nLargest worker's private memory at each tenth of the long run, MB:", *memory)
    for rate, share in held[-1:]:
        print(f"Highest that holds: {rate:.0f} taps a second, {share:.2f} of /healthz")
