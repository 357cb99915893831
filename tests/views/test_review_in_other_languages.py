from datetime import date
from gettext import NullTranslations

import pytest

from solver.chats.reader import Chat, ChatReader
from solver.entry.results import read_result
from solver.language import TAGS

from .test_review import review, summary

pytestmark = pytest.mark.sqlite_is_enough


class Marked(NullTranslations):
    def gettext(self, message):
        return f"[{message}]"


def test_a_cached_review_gives_its_reasons_in_each_readers_language(player, monkeypatch):
    monkeypatch.setattr(TAGS["de"], "translations", Marked())
    review(player.press("sync", list="original", hard="on"), "geese crank those")
    remark = "#guess-2 [data-remark]"
    assert player.text(remark).endswith("no skill score: letter 4 must be S.")
    player.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    assert player.reload().text(remark).endswith("no skill score: [letter 4 must be S].]")


def test_a_shared_review_is_read_as_a_result_in_every_language(player):
    review(player.press("sync", hard="on", day="2024-10-05"), "geese those")
    for tag in TAGS:
        player.client.defaults["HTTP_ACCEPT_LANGUAGE"] = tag
        text = "\n".join(summary(player.reload()))
        result = read_result(text, 5)
        assert (result.game.name, result.number, result.hard) == ("wordle", 1204, True), tag
        assert result.rows == (((0, 0, 0, 2, 2),), ((2, 2, 2, 2, 2),))
        chat = Chat()
        list(ChatReader(chat, date.max).read(f"05/10/2024, 09:00 - Ana: {text}\n".encode()))
        assert (chat.senders, chat.unread) == ({"Ana": [result.as_daily(result.game)]}, []), tag
