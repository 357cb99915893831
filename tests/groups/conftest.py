from datetime import date

import pytest
from django.test import Client

from solver.days import today
from solver.engine.games import GAMES
from solver.game.daily import Daily
from solver.models import Group, KeptGame, Member
from solver.players.results import keep_results

from ..player import Player

WORDLE = GAMES["wordle"]
TODAY = WORDLE.number_on(today())
MONDAY = WORDLE.number_on(date(2024, 9, 30))  # The next day starts a month.


class Friend(Player):
    """Somebody with a browser of their own."""

    def __init__(self, name):
        self.client, self.name = Client(), name

    def start(self, group="Family"):
        self.open("/groups").click("Start a group", group=group, name=self.name)
        self.home = self.address
        return self

    def join(self, host):
        self.home = host.home
        return self.open(host.invitation).click("Join", name=self.name)

    @property
    def invitation(self):
        return f"/groups/join/{Group.objects.get(id=self.home.split('/')[-1]).invitation}"

    @property
    def member(self):
        return Member.objects.filter(name=self.name).last()

    def look(self, rest=""):
        return self.open(self.home + rest)

    def do(self, what, **fields):
        return self.post(f"{self.home}/settings", {"do": what, **fields})

    def scored(self, *scores, first=MONDAY, game="wordle"):
        """Keep a score for each day from the first. None is a loss, and ... a missed day."""
        results = [Daily(game, first + n, each) for n, each in enumerate(scores) if each is not ...]
        keep_results(self.member.player, results, KeptGame.Source.PASTED, today())
        return self

    def lines(self, selector):
        return [" ".join(each.get_text(" ").split()) for each in self.page.select(selector)]

    def standings(self, query="period=all"):
        return self.look(f"?{query}").lines("[data-standing]")

    @property
    def status(self):
        return self.response.status_code


@pytest.fixture
def ann(lists_loaded):
    return Friend("Ann").start()


@pytest.fixture
def bob(ann):
    return Friend("Bob").join(ann)
