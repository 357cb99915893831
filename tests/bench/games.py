"""The requests that a phone makes during a game."""

import gzip
import http.client
import random
import re
import secrets
import time
from urllib.parse import urlencode

from solver.data import shipped
from solver.engine.advice import advise
from solver.engine.board import Board, Clue
from solver.engine.boards import Boards
from solver.engine.rules import WORDLE

from ..crowd import CONTROLS, OPENERS, hidden_fields, rows_in
from .measure import timed


def played_out(nyt, count, seed=0):
    """Games from everyday openings that then follow the bits."""
    rng = random.Random(seed)
    for answer in rng.sample(sorted(shipped.tiers().likely), count):
        board = Board().add(Clue.against(rng.choice(OPENERS), answer))
        while not board.over:
            guess = advise(nyt, Boards(WORDLE, (board,))).ranking.suggestions[0].word
            board = board.add(Clue.against(guess, answer))
        yield board


def tap_by_tap(game):
    """Every board on the way: the empty one, each row as it is added, and after each tap."""
    yield Board()
    for number, final in enumerate(game.clues):
        before = game.first(number)
        row = before.starting_clue(final.guess)
        yield before.add(row)
        for place, colour in enumerate(final.colours):
            while row.colours[place] != colour:
                row = row.recoloured(place, (row.colours[place] + 1) % 3)
                yield before.add(row)


class Visitor:
    """One kept-alive connection, with its cookies and the page that it was last sent."""

    def __init__(self, port, **cookies):
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        self.cookies, self.state = cookies, {}
        self.page = self.request("GET", "/")

    def request(self, method, path, body=None, **headers):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        self.connection.request(method, path, body, {"Cookie": cookies, **headers})
        response = self.connection.getresponse()
        content = response.read()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.update([re.match(r"(\w+)=([^;]*)", cookie).groups()])
        assert response.status == 200, (path, response.status)
        is_packed = response.headers["Content-Encoding"] == "gzip"
        return (gzip.decompress(content) if is_packed else content).decode()

    def post(self, fields):
        token = next(value for name, value in self.cookies.items() if "csrf" in name)
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "Accept-Encoding": "gzip",
            "HX-Request": "true",
            "X-CSRFToken": token,
        }
        stamp = {"key": secrets.token_hex(4), "sent": time.time_ns() // 10**6}
        self.page = self.request("POST", "/play", urlencode(fields | stamp, doseq=True), **headers)

    def press(self, press, **fields):
        self.state |= hidden_fields(self.page)
        self.post(CONTROLS | self.state | {"press": press} | fields)

    def reach(self, board, **options):
        """Make the presses that lead from the last board to this one, as the page has them."""
        rows = rows_in(self.page)
        if not board.clues:
            self.press("new", **options)
        elif len(board.clues) > len(rows):
            if 'value="grey:' in self.page:
                self.press(f"grey:{rows[-1][0]}", **options)
            self.press("add", guess=board.guesses[-1], **options)
        else:
            key, _, shown = rows[-1]
            pairs = enumerate(zip(shown, board.clues[-1].digits, strict=True))
            tiles = {f"tile-{key}-1-{place}": now for place, (was, now) in pairs if was != now}
            self.press("sync", **tiles, **options)

    def time_last_row(self, boards, **options):
        """Type a game's rows with their colours, and return the milliseconds that the last took."""
        self.press("new", **options)
        rows = str(boards).split(",")
        return [timed(self.press, "add", guess=row, **options)[0] for row in rows][-1]


class FirstReleaseVisitor(Visitor):
    """Release 1's page posted its rows as they stood."""

    def reach(self, board, **options):
        rows = [f"{n}:{row}" for n, row in enumerate(board.clues)]
        self.post({"list": "nyt", "strategy": "best", "press": "sync", "row": rows, **options})
