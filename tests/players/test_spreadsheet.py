"""A player's spreadsheet comes back in."""

import csv
import io
from datetime import date
from pathlib import Path

import pytest
from django.test import Client
from openpyxl import Workbook

from solver.links.link import read_link
from solver.models import KeptGame
from solver.players.spreadsheet import Spreadsheet

from ..entry.test_results import DORDLE
from ..groups.conftest import Friend
from ..player import Player
from .test_importing import THOSE_IN_TWO, bring
from .test_progress import LOST, WON

RELEASE_2 = (Path(__file__).parents[1] / "releases/2/progress.csv").read_bytes()
HEADER = "day,source,word_list,answer,guesses,solved_in,game,number,colours"
ROWS = [
    HEADER.split(","),
    ["2024-10-05", "chat", "nyt", "", "", "2", "wordle", "1204", "BBBGG GGGGG"],
    ["2024-03-02", "solver", "-es", "señor", "sueño señor", "2", "", "", ""],
]


def as_text(rows, separator=","):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue()


def as_workbook(rows):
    book, file = Workbook(), io.BytesIO()
    book.active.append(rows[0])
    for day, *cells in rows[1:]:
        book.active.append(
            [date.fromisoformat(day), *(int(c) if c.isdigit() else c for c in cells)]
        )
    book.save(file)
    return file.getvalue()


def dated(first, second):
    return as_text(ROWS, ";").replace("2024-10-05", first).replace("2024-03-02", second).encode()


def read(data):
    sheet = Spreadsheet()
    list(sheet.read(data))
    return sheet


def test_a_round_trip_loses_nothing_and_a_second_import_adds_nothing(player):
    player.add(THOSE_IN_TWO).click("New game").add(DORDLE).click("New game")
    player.add("Wordle 1,201 X/6").click("New game").press("close", list="original", hard="on")
    for rows in (WON, WON, LOST):
        player.click("New game").play(*rows)
    player.open("/progress?wait")
    file, other = player.client.get("/progress.csv").content, Player(Client())
    assert "6 games added" in bring(other, file).text()
    assert other.client.get("/progress.csv").content == file
    assert read_link(other.kept[-1]["link"]).game.rules.hard
    assert "skill" in other.click("See them").click("Original").click("THOSE in 2").text(".stats")
    for each in (player, other):
        assert "0 games added. You had 6 already" in bring(each, file).text()


def test_release_2s_file_comes_in_once_and_its_games_open(player, monkeypatch):
    monkeypatch.setattr("solver.players.spreadsheet.latest_day", lambda: date(2027, 1, 1))
    assert "4 games added" in bring(player, RELEASE_2).text()
    now = player.client.get("/progress.csv").content.splitlines()
    assert [line.rsplit(b",", 7)[0] for line in now] == RELEASE_2.splitlines()
    assert "0 games added" in bring(player, RELEASE_2).text()
    assert "FIGHT MIGHT" in player.open("/progress").click("Answer not known").text()
    assert "skill" in player.open("/progress").click("MOIST in 3").text(".stats")


@pytest.mark.parametrize(
    "data",
    [
        as_text(ROWS, "\t").encode("utf-16"),
        as_text(ROWS, ";").replace("1204", "1.204").replace(";2;", ";2,00;").encode("cp1252"),
        as_text([["My games"], [], *(row[::-1] for row in ROWS), [""] * 9]).encode(),
        as_text(ROWS).upper().replace("SOLVED_IN", "Solved in").replace(",-ES", ",'-es").encode(),
        dated("05.10.2024", "02.03.2024"),
        dated("10/5/24", "3/2/24"),
        dated("5 Oct 2024", "45353"),
        as_workbook(ROWS),
    ],
    ids=["tabs", "cp1252", "reordered", "capitals", "day first", "month first", "named", "xlsx"],
)
def test_it_is_read_as_a_spreadsheet_saves_it(data):
    games = [(str(g.day), g.word_list, g.number, g.colours, g.guesses) for g in read(data).games]
    assert games == [
        ("2024-10-05", "nyt", 1204, "00022,22222", ""),
        ("2024-03-02", "-es", None, "", "sueño señor"),
    ]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("01/02/2024,solver,nyt,those,those,1", "either of two days"),
        ("soon,solver,nyt,those,those,1", "not a date"),
        ("2999-01-01,solver,nyt,those,those,1", "has not come yet"),
        ("2024-01-01,solver,nyt,those,geese those,1", "do not give the score"),
        ("2024-01-01,solver,nyt,those,geese those,", "do not give the score"),
        ("2024-01-01,solver,nyt,those,those geese,2", "after the one that won"),
        ("2024-01-01,solver,nyt,those,cat those,2", "letters"),
        ("2024-01-01,solver,<b>,those,those,1", "neither a game nor a word list"),
        ("2024-01-01,chat,nyt,,,7,wordle", "from 1 to 6"),
        ("2024-01-01,chat,nyt,,,2,wordle,,BBB GGG", "do not suit"),
        ("2024-01-01,chat,nyt,,,3,wordle,,GGGGG", "do not give the score"),
        ("2024-01-01,chat,nyt,,,3,chess", "no game"),
    ],
)
def test_a_bad_line_gets_its_reason_and_the_others_are_read(line, reason):
    sheet = read(f"{as_text(ROWS)}{line}".encode())
    assert (len(sheet.games), sheet.bad_count, sheet.bad_lines[0].number) == (2, 1, 4)
    assert reason in sheet.bad_lines[0].reason


def test_words_take_a_results_place_and_a_files_skill_is_not_a_groups(lists_loaded):
    ann = Friend("Ann").start().scored(2, first=1204)
    file = "day,word_list,guesses,solved_in,skill,luck\n2024-10-05,nyt,geese those,2,100,1\nx,y"
    assert "1 line could not be read Line 3" in bring(ann, file.encode()).text("#unread")
    kept = KeptGame.objects.values_list("number", "answer", "skill", "reviewed")
    assert list(kept) == [(1204, "those", 100, False)]
    assert ann.standings("period=all&by=skill") == []
