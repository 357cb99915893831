"""What a named game costs: the CPU of a tap beside a Wordle's, and the actions of a Quordle."""

import re

from django.conf import settings

from solver.engine.advice import Options, Strategy, Vocabulary
from solver.engine.board import Clue
from solver.engine.boards import Boards
from solver.engine.games import GAMES
from solver.engine.replay import Follower, seeded_answers

from ..crowd import hidden_fields
from ..servers import Site, wait_until
from .games import Visitor
from .measure import cpu_seconds, header, lexicon, row

SEED = 0
ROUNDS = 2
TILE = re.compile(r'id="(tile-\w+-(\d)-(\d))"[^>]*?data-colour="(\w+)"')
COLOURS = ["grey", "yellow", "green"]


class NamedVisitor(Visitor):
    def press(self, press, **fields):
        """With no controls in the form, the options stay as they are."""
        self.state |= hidden_fields(self.page)
        self.post(self.state | {"press": press} | fields)

    def begin(self, name):
        self.press(f"game:{name}")
        self.press("new")

    def taps_for(self, guess, answers):
        """Add a guess, and return each tap that colours it, as a tile and its new colour."""
        self.press("add", guess=guess)
        taps = []
        for tile, board, place, shown in TILE.findall(self.page):
            wanted = Clue.against(guess, answers[int(board) - 1]).colours[int(place)]
            start = COLOURS.index(shown)
            taps += [{tile: (start + 1 + step) % 3} for step in range((wanted - start) % 3)]
        return taps

    def confirm(self):
        """Press All grey if the page asks for colours, and say whether it did."""
        if asked := re.search(r'value="(grey:\w+)"', self.page):
            self.press(asked[1])
        return bool(asked)


def games_of(name, count, strategy):
    """Seeded games, each as its answers and the guesses that the page would advise."""
    rules, nyt = GAMES[name].rules, lexicon("nyt")
    player = Follower(nyt, Options(strategy=strategy, vocabulary=Vocabulary.FAMILIAR))
    draws = seeded_answers(lexicon("original"), rules.boards, count, SEED)
    return [(answers, player.play(answers, Boards.new(rules)).guesses) for answers in draws]


def tap_cpu(site, visitor, name, games):
    """Return the number of taps, and the milliseconds of CPU for each."""
    count, seconds = 0, 0.0
    for answers, guesses in games:
        visitor.begin(name)
        for guess in guesses:
            taps, before = visitor.taps_for(guess, answers), cpu_seconds(site)
            for tap in taps:
                visitor.press("sync", **tap)
            count, seconds = count + len(taps), seconds + cpu_seconds(site) - before
            visitor.confirm()
    return count, 1000 * seconds / count


def actions(visitor, games):
    """Return the mean actions by lines of keys, and by taps. Picking the game is one of each."""
    by_keys = by_taps = len(games)
    for answers, guesses in games:
        visitor.begin("quordle")
        for guess in guesses:
            taps = visitor.taps_for(guess, answers)
            for tap in taps:
                visitor.press("sync", **tap)
            was_grey = visitor.confirm()
            by_keys += 1 + bool(taps or was_grey)
            by_taps += 1 + len(taps) + was_grey
    return by_keys / len(games), by_taps / len(games)


def run(options):
    wordles, octordles = (
        games_of("wordle", 60, Strategy.BITS),
        games_of("octordle", 8, Strategy.BITS),
    )
    quordles = games_of("quordle", 40, Strategy.BEST)
    site = Site(settings.SCRATCH / "named").borrow_matrices(settings.MATRIX_DIR)
    with site.start("--workers", 1):
        wait_until(
            lambda: site.advice(game="octordle", vocabulary="familiar")["best"]["win_chance"]
        )
        visitor = NamedVisitor(site.port)
        header("Wordle's taps", "ms of CPU each", "Octordle's taps", "ms of CPU each", "ratio")
        for _ in range(ROUNDS):
            one = tap_cpu(site, visitor, "wordle", wordles)
            eight = tap_cpu(site, visitor, "octordle", octordles)
            row(*one, *eight, eight[1] / one[1])
        print()
        header("Quordles", "actions with lines of keys", "with taps")
        row(len(quordles), *actions(visitor, quordles))
