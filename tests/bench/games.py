"""The requests that a phone makes during a game."""

import http.client
import random
import re
from urllib.parse import urlencode

from solver.data import shipped
from solver.engine.advice import advise
from solver.engine.board import Board, Clue

from ..crowd import FIELDS, OPENERS


def played_out(nyt, count, seed=0):
    """Games from everyday openings that then follow the bits."""
    rng = random.Random(seed)
    for answer in rng.sample(sorted(shipped.tiers().likely), count):
        board = Board().add(Clue.against(rng.choice(OPENERS), answer))
        while not board.over:
            board = board.add(Clue.against(advise(nyt, board).ranking.suggestions[0].word, answer))
        yield board


def tap_by_tap(game):
    """Every board on the way: each row as it is added, and after each tap."""
    for number, final in enumerate(game.clues):
        before = game.first(number)
        row = before.starting_clue(final.guess)
        yield before.add(row)
        for place, colour in enumerate(final.colours):
            while row.colours[place] != colour:
                row = row.recoloured(place, (row.colours[place] + 1) % 3)
                yield before.add(row)


class Visitor:
    """One kept-alive connection, with its cookies."""

    def __init__(self, port):
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        self.cookies = {}
        self.request("GET", "/")

    def request(self, method, path, body=None, **headers):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        self.connection.request(method, path, body, {"Cookie": cookies, **headers})
        response = self.connection.getresponse()
        content = response.read()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.update([re.match(r"(\w+)=([^;]*)", cookie).groups()])
        assert response.status == 200, (path, response.status)
        return content

    def post(self, board, **options):
        rows = [f"{n}:{row}" for n, row in enumerate(board.clues)]
        fields = {**FIELDS, "press": "sync", "row": rows, **options}
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "Accept-Encoding": "gzip",
            "HX-Request": "true",
            "X-CSRFToken": self.cookies["csrftoken"],
        }
        return self.request("POST", "/play", urlencode(fields, doseq=True), **headers)
