"""Many players at once on loopback, each doing what the page's script does."""

import asyncio
import gzip
import html
import math
import random
import re
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from urllib.parse import urlencode

from solver.data import shipped

from . import oracle

ROW = re.compile(r'name="row" value="([^"]+)"')
HIDDEN = re.compile(r'type="hidden" name="((?!row")\w+)" value="([^"]*)"')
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
FIELDS = {
    "format": 2,
    "list": "nyt",
    "strategy": "best",
    "day": "",
    "guess": "",
    "editing": "",
    "zone": 0,
}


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
            f"X-CSRFToken: {self.cookies.get('csrftoken', '')}",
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
    fields = defaultdict(list)
    for name, value in HIDDEN.findall(page):
        fields[name].append(value)
    return fields


class Player:
    def __init__(self, port, seed, pause, tally):
        self.connection, self.pause, self.tally = Connection(port), pause, tally
        self.rng, self.rows, self.pick = random.Random(seed), [], None
        self.token, self.notices = {}, {}

    async def play(self):
        await asyncio.sleep(self.rng.uniform(0, GAME_MOVES * self.pause))  # out of step
        self.token = hidden_fields(await self.ask("/"))
        moves = self.moves()
        while time.monotonic() < self.tally.until:
            due = time.monotonic() + self.pause * self.rng.uniform(0.5, 1.5)
            await self.press(next(moves))
            await asyncio.sleep(due - time.monotonic())
        await self.check_stored()
        self.connection.close()

    def moves(self):
        """Whole games: an everyday opening, then the best play, colouring tap by tap."""
        while True:
            answer, guess = self.rng.choice(ANSWERS), self.rng.choice(OPENERS)
            for _ in range(6):
                yield f"play:{guess}"
                for place, colour in enumerate(oracle.digits(guess, answer), -len(guess)):
                    while self.rows[-1][place] != colour:
                        row = list(self.rows[-1])
                        row[place] = str((int(row[place]) + 1) % 3)
                        self.rows[-1] = "".join(row)
                        yield "sync"
                if guess == answer:
                    break
                guess = self.pick
            self.tally.counts["games"] += 1
            yield "check"
            yield "new"

    async def press(self, press):
        if press == "check":
            await self.check_stored()
            return
        sent = time.time_ns() // 10**6
        move = {"row": self.rows, "press": press, "key": sent % 10**8, "sent": sent}
        start = time.perf_counter()
        reply = await self.ask("/play", FIELDS | self.token | self.notices | move)
        self.tally.taps.append((time.perf_counter() - start) * 1000)
        self.tally.moments.append(time.monotonic())
        self.tally.counts["errors"] += "could not be saved" in reply
        self.rows = [] if press == "new" else self.rows + ROW.findall(reply)
        self.notices = hidden_fields(reply)
        if card := CARD.search(reply):
            await asyncio.sleep(min(0.1, self.pause))
            reply = await self.ask(html.unescape(card[1]))
            self.tally.counts["cards"] += 1
            self.tally.counts["busy cards"] += "too busy" in reply
        self.pick = (PICK.findall(reply) or [None])[0]

    async def check_stored(self):
        """The session must hold this player's last acknowledged board, and nobody else's."""
        self.tally.counts["lost or crossed"] += ROW.findall(await self.ask("/")) != self.rows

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
