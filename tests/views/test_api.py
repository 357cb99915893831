import pytest

pytestmark = [pytest.mark.usefixtures("lists_loaded"), pytest.mark.sqlite_is_enough]


def get(client, **query):
    return client.get("/api/v1/advice", query)


def test_advice_for_a_board(client):
    response = get(client, rows="GEESE:00022", limit=20_000)
    advice = response.json()
    assert not response.cookies
    assert (advice["remaining"], advice["dead_row"], advice["fixes"]) == (113, None, [])
    chances = [word["chance"] for word in advice["words"]]
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) == pytest.approx(1)
    bits = [suggestion["bits"] for suggestion in advice["suggestions"]]
    assert len(bits) == 10
    assert bits == sorted(bits, reverse=True)


def test_every_parameter_is_optional(client):
    advice = get(client).json()
    assert (advice["remaining"], len(advice["words"])) == (14_855, 50)
    assert get(client, limit=0).json()["words"] == []


def test_a_dead_end(client):
    advice = get(client, rows="rigor:12222").json()
    assert (advice["remaining"], advice["dead_row"], advice["best"]) == (0, 1, None)
    assert {"row": 1, "tile": 1, "colour": 0} in advice["fixes"]


@pytest.mark.parametrize(
    ("query", "status", "message"),
    [
        ({"rows": "crane"}, 400, "word:digits"),
        ({"rows": "crane:0003x"}, 400, "5 digits"),
        ({"rows": "crane:0"}, 400, "5 digits"),
        ({"rows": "cranes:000000"}, 400, "5 letters"),
        ({"rows": ",".join(["crane:00000"] * 7)}, 400, "6 guesses"),
        ({"limit": "-1"}, 400, "limit"),
        ({"limit": "20001"}, 400, "limit"),
        ({"hard": "7"}, 400, "1 or 0"),
        ({"strategy": "luck"}, 400, "best, bits, letters"),
        ({"vocabulary": "posh"}, 400, "any, familiar"),
        ({"date": "2026-02-30"}, 400, "YYYY-MM-DD"),
        ({"list": "klingon"}, 404, "nyt, original, dictionary"),
    ],
)
def test_bad_input_is_named(client, query, status, message):
    response = get(client, **query)
    assert response.status_code == status
    assert message in response.json()["error"]


def test_each_strategy_has_its_own_pick(client):
    query = {"list": "original", "rows": "saint:00220"}
    best = get(client, **query).json()["best"]
    assert (round(best["expected_guesses"] * 28), best["proven"]) == (66, True)
    assert round(get(client, **query, hard=1).json()["best"]["expected_guesses"] * 28) == 78
    by_bits = get(client, **query, strategy="bits").json()
    leader = by_bits["suggestions"][0]["word"]
    assert by_bits["best"] == {"word": leader, "chance": 0, "familiar": False}
    # Every word left has I and N.
    assert get(client, **query, strategy="letters").json()["best"]["letters"].startswith("in")


@pytest.mark.parametrize(
    ("day", "used"), [("none", False), ("2025-09-29", False), ("2025-09-30", True), ("", True)]
)
def test_undated_answers_count_only_after_their_snapshot(client, day, used):
    assert get(client, rows="cigar:22222", date=day).json()["words"][0]["used"] == used


def test_any_word_is_suggested_unless_familiar_ones_are_asked_for(client):
    default = get(client, rows="geese:00022").json()
    familiar = get(client, rows="geese:00022", vocabulary="familiar", limit=200).json()
    assert (default["remaining"], default["likely"]) == (113, 44)
    assert not all(guess["familiar"] for guess in default["suggestions"])
    chances = {word["word"]: word["chance"] for word in familiar["words"]}
    for guess in [familiar["best"], *familiar["suggestions"]]:
        assert (guess["familiar"], guess["chance"]) == (True, chances.get(guess["word"], 0))


def test_several_boards(client):
    rows = "salet:00000/01020,dimly:22222/00000,chunk:-/00000"
    advice = get(client, boards=2, list="original", rows=rows, hard=1).json()
    solved, unsolved = advice["boards"]
    assert (solved["solved"], unsolved["solved"], unsolved["dead_row"]) == (True, False, None)
    assert (unsolved["remaining"], unsolved["words"][0]["word"]) == (1, "agree")
    assert (advice["best"]["solves"], advice["best"]["narrows"]) == ([2], [])
    assert advice["suggestions"]


def test_a_dead_end_on_one_of_several_boards(client):
    advice = get(client, boards=2, rows="rigor:00000/12222").json()
    assert [board["dead_row"] for board in advice["boards"]] == [None, 1]
    assert {"row": 1, "tile": 1, "colour": 0} in advice["boards"][1]["fixes"]
    assert advice["best"]["narrows"] == [1]


def test_the_same_boards_get_the_same_play_in_any_order(client):
    plays = [
        get(client, boards=4, list="original", rows=f"salet:{'/'.join(patterns)}").json()["best"]
        for patterns in (["00000", "01020", "10001", "00110"], ["00110", "10001", "00000", "01020"])
    ]
    assert plays[0] == plays[1]
    assert 4 < plays[0]["expected_guesses"] < 8


def test_one_board_with_a_seventh_guess(client):
    rows = ",".join(f"{letter}ight:02222" for letter in "fmnlrst")
    assert get(client, rows=rows).status_code == 400
    assert get(client, rows=rows, max_guesses=8).json()["best"]["worst_case"] >= 1


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"boards": 9}, "1 to 8 boards"),
        ({"boards": "two"}, "whole number"),
        ({"boards": 2, "max_guesses": 17}, "1 to 16 guesses"),
        ({"boards": 2, "rows": "salet:00000"}, "has 1 pattern, but this game has 2 boards"),
        ({"rows": "salet:00000/00000"}, "has 1 board"),
        ({"boards": 2, "rows": "salet:22222/00000,crane:00000/00000"}, "Board 1 was solved"),
        ({"boards": 2, "rows": "salet:-/00000"}, "Board 1 is not solved yet"),
        ({"boards": 2, "rows": "salet:00000/00000," * 8}, "only 7 guesses"),
    ],
)
def test_rows_that_do_not_suit_the_rules(client, query, message):
    response = get(client, **query)
    assert (response.status_code, message in response.json()["error"]) == (400, True)
