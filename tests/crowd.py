"""Many players at once on loopback, each doing what the page's script does."""

import asyncio
import gzip
import html
import json
import math
import random
import re
import time
from collections import Counter
from dataclasses import dataclass, field
from urllib.parse import urlencode

from solver.data import shipped

from . import oracle

HIDDEN = re.compile(r'type="hidden"\s+name="(\w+)"\s+value="([^"]*)"')
PICK = re.compile(r'data-(?:best|suggestion)="(\w+)"')
CARD = re.compile(r'hx-get="(/best[^"]+)"\s+hx-trigger="load')
OPENERS = ["slate", "crane", "adieu", "stare", "audio", "raise", "house", "trace", "great", "plant"]
GAME_MOVES = 20  # about
ANSWERS = sorted(shipped.tiers().likely)
# All that Chromium on a phone sends, since the server pays for each header and field.
HEADERS = """\
Host: 127.0.0.1:{port}
Connection: keep-alive
Accept: */*
Accept-Encoding: gzip, deflate, br, zstd
Accept-Language: en-US,en;q=0.9
Content-Type: application/x-www-form-urlencoded
HX-Current-URL: http://127.0.0.1:{port}/
HX-Request: true
HX-Target: game
HX-Trigger: game
Origin: http://127.0.0.1:{port}
Referer: http://127.0.0.1:{port}/
Sec-CH-UA: "Not:A-Brand";v="8", "Chromium";v="156"
Sec-CH-UA-Mobile: ?1
Sec-CH-UA-Platform: "Android"
Sec-Fetch-Dest: empty
Sec-Fetch-Mode: cors
Sec-Fetch-Site: same-origin
User-Agent: Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/156.0 Mobile Safari/537.36"""
CONTROLS = {"list": "nyt", "strategy": "best", "chosen_boards": 1, "chosen_guesses": 6, "day": ""}
CONTROLS |= {"chosen_game": "wordle", "guess": "", "editing": ""}


@dataclass
class Tally:
    until: float = math.inf  # when the players stop
    taps: list[float] = field(default_factory=list)  # milliseconds
    moments: list[float] = field(default_factory=list)  # when each was answered
    counts: Counter = field(default_factory=Counter)


class Connection:
    """HTTP by hand, since a client library would take much of the two cores under test."""

    def __init__(self, port):
        self.port, self.streams, self.cookies = port, None, {}
        self.headers = HEADERS.format(port=port).splitlines()

    async def request(self, path, fields=None):
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        body = urlencode(fields or {}, doseq=True)
        head = [
            f"{'POST' if fields else 'GET'} {path} HTTP/1.1",
            *self.headers,
            f"Content-Length: {len(body)}",
            f"X-CSRFToken: {self.cookies.get('wordlesite_csrf', '')}",
            "Cookie: " + "; ".join(map("=".join, self.cookies.items())),
        ]
        writer.write("\r\n".join([*head, "", body]).encode())
        reply = (await reader.readuntil(b"\r\n\r\n")).decode()
        content = await reader.readexactly(int(re.search(r"Content-Length: (\d+)", reply)[1]))
        self.cookies.update(re.findall(r"Set-Cookie: +(\w+)=([^;]*)", reply))
        if "Connection: close" in reply:
            self.close()
        assert reply.startswith("HTTP/1.1 200"), reply
        return (gzip.decompress(content) if "Encoding: gzip" in reply else content).decode()

    def close(self):
        if self.streams:
            self.streams[1].close()
        self.streams = None


def hidden_fields(page):
    return {name: html.unescape(value) for name, value in HIDDEN.findall(page)}


def rows_in(page):
    """Each row's key, word and colours on the first board, from the state that a page carries."""
    rows = json.loads(hidden_fields(page)["state"])["game"]["rows"]
    return [(key, word, "".join(map(str, patterns[0]))) for key, word, patterns, *_ in rows]


class Player:
    def __init__(self, port, seed, pause, tally):
        self.connection, self.pause, self.tally = Connection(port), pause, tally
        self.rng, self.rows, self.pick = random.Random(seed), [], None
        self.fields = {}

    async def play(self):
        await asyncio.sleep(self.rng.uniform(0, GAME_MOVES * self.pause))  # out of step
        self.fields = hidden_fields(await self.ask("/"))
        moves = self.moves()
        while time.monotonic() < self.tally.until:
            due = time.monotonic() + self.pause * self.rng.uniform(0.5, 1.5)
            await self.press(**next(moves))
            await asyncio.sleep(due - time.monotonic())
        await self.check_stored()
        self.connection.close()

    def moves(self):
        """Whole games: an everyday opening, then the best play, colouring tap by tap."""
        while True:
            answer, guess = self.rng.choice(ANSWERS), self.rng.choice(OPENERS)
            for _ in range(6):
                yield {"press": f"play:{guess}"}
                key, _, start = self.rows[-1]
                if start == (wanted := oracle.digits(guess, answer)) and guess != answer:
                    yield {"press": f"grey:{key}"}
                for place, colour in enumerate(wanted):
                    while (shown := self.rows[-1][2][place]) != colour:
                        yield {"press": "sync", f"tile-{key}-1-{place}": (int(shown) + 1) % 3}
                if guess == answer:
                    break
                guess = self.pick
            self.tally.counts["games"] += 1
            yield {"press": "check"}
            yield {"press": "new"}

    async def press(self, press, **taps):
        if press == "check":
            await self.check_stored()
            return
        sent = time.time_ns() // 10**6
        move = {"press": press, "key": f"{self.rng.getrandbits(48):x}", "sent": sent, **taps}
        start = time.perf_counter()
        reply = await self.ask("/play", CONTROLS | self.fields | move)
        self.tally.taps.append((time.perf_counter() - start) * 1000)
        self.tally.moments.append(time.monotonic())
        self.tally.counts["errors"] += "could not be saved" in reply
        self.rows = rows_in(reply)
        self.fields |= hidden_fields(reply)
        if card := CARD.search(reply):
            await asyncio.sleep(min(0.1, self.pause))
            reply = await self.ask(html.unescape(card[1]))
            self.tally.counts["cards"] += 1
            self.tally.counts["busy cards"] += "too busy" in reply
        self.pick = (PICK.findall(reply) or [None])[0]

    async def check_stored(self):
        """The session must hold this player's last acknowledged board, and nobody else's."""
        self.tally.counts["lost or crossed"] += rows_in(await self.ask("/")) != self.rows

    async def ask(self, path, fields=None):
        for _ in range(5):
            try:
                async with asyncio.timeout(60):
                    return await self.connection.request(path, fields)
            except (OSError, EOFError):  # as when a worker dies
                self.tally.counts["errors"] += 1
                self.connection.close()
        raise AssertionError("the server is gone")


def crowd(port, players, tally, pause=1.0, seed=0):
    async def everyone():
        await asyncio.gather(
            *(Player(port, f"{seed} {n}", pause, tally).play() for n in range(players))
        )

    asyncio.run(everyone())
