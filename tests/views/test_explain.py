import re

import pytest

pytestmark = pytest.mark.sqlite_is_enough

ON_ORIGINAL = "/explain?list=original&vocabulary=any"
TRAP = "rows=fuzzy:00000,catch:02222"


def test_explaining_the_best_play_and_any_other_word(player):
    player.press("sync", list="original", any_word="on").play("saint:00220").open("/?best")
    assert "Guesses expected, in all 3.36 4 at worst" in player.click("Why?").text(".facts")
    url = player.response.request["QUERY_STRING"]
    player.open(f"/explain?{url}&word=BLINK")
    assert "Chance to win now 3.6%" in player.text(".facts")
    assert len(player.text(".group p").split()) == 28
    assert "has 3" in player.open(f"/explain?{url}&word=cat").text()


def test_the_answer_is_a_sentence_and_comes_before_the_figures(player):
    text = player.open(f"{ON_ORIGINAL}&rows=saint:00220&word=blink").text()
    assert text.startswith("Why BLINK? BLINK cuts the 28 words to about")
    assert "on average. Its chance of being the answer is 3.6%." in player.text("#answer")


@pytest.mark.parametrize(
    ("strategy", "reason"),
    [("best", "Looking ahead"), ("bits", "reveals the most"), ("letters", "commonest word with")],
)
def test_it_opens_on_the_cards_word_under_every_strategy(player, strategy, reason):
    player.press("sync", strategy=strategy).play("slate:01000").open("/?best")
    word = player.page.select_one("[data-best]")["data-best"]
    link = player.page.select_one("#best a")["href"]
    for address in (link, link.partition("&word=")[0]):
        assert player.open(address).text("h1") == f"Why {word.upper()}?"
        assert reason in player.text("#answer")


def test_a_word_is_put_in_the_field_once(player):
    player.open(f"{ON_ORIGINAL}&rows=saint:00220&word=blink").click("Use BLINK")
    assert player.fields()["guess"] == ["blink"]
    assert player.reload().fields()["guess"] == [""]


def test_the_figures_on_the_page_agree(player):
    usual = re.search(r"by guess (\d)", player.play("crane:00000").open("/?best").text("#best"))[1]
    facts = player.click("Why?").text(".facts")
    bars = [int(count) for count in re.findall(r"(\d+) likely", player.text(".group summary"))]
    assert f"Left at worst {max(bars)} likely words" in facts
    assert "rare" in player.text(".group summary")
    assert abs(float(re.search(r"in all ([\d.]+)", facts)[1]) - int(usual)) < 1


def test_in_a_sequence_it_speaks_of_the_boards_to_come_and_of_no_win(player):
    address = "/explain?game=quordle-sequence&rows=salet:00002/?/?/?,court:00002/?/?/?"
    assert "also helps the 3 boards to come" in player.open(address).text("#answer")
    assert "to win" not in player.open(f"{address}&word=twixt").text("main")
    assert (
        player.open(f"{address}&word=zzzzz")
        .text("#answer")
        .startswith(
            "ZZZZZ does not help on the board that you can see. Its colours will also show on the 3"
        )
    )
