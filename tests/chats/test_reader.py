import io
import json
import unicodedata
import zipfile
from datetime import date

import pytest

from solver.chats import reader
from solver.chats.messages import MOST_BYTES, unpacked
from solver.chats.reader import Chat, ChatReader
from solver.engine.types import InputError
from solver.groups import names

from ..entry.test_results import DORDLE, grid

LATEST = date(2026, 3, 1)


def wordle(number):
    return f"Wordle {number:,} 3/6\n\n{grid()}"


def read(data):
    chat = Chat()
    data = unpacked(data if isinstance(data, bytes) else data.encode())
    shares = list(ChatReader(chat, LATEST).read(data))
    assert shares == sorted(shares)
    return chat


def scores(chat):
    return {
        sender: {result.number: result.solved_in for result in results}
        for sender, results in chat.senders.items()
    }


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


@pytest.mark.parametrize(
    "stamp",
    [
        "2/10/26, 10:27\u202fAM - {}: ",
        "10/3/2026, 2:24\u00a0p.\u00a0m. - {}: ",
        "10.02.26, 10:27 - {}: ",
        "10/02/2026 à 10:27 - {}\u00a0: ",
        "10.2.2026 klo 10.27 - {}: ",
        "2026-02-10, 10 h 27 - {}: ",
        "2026/2/10 上午10:27 - {}: ",
        "2026. 2. 10. 오전 10:27 - {}: ",
        "10.02.26 г., 10:27 ч. – {}: ",
        "١٠\u200f/٢\u200f/٢٠٢٦، ١٠:٢٧ ص - {}: ",
        "10/02/2026 10:27 da manhã - {}: ",
        "\u200e[12/01/2026, 07:52:01] {}: ",
        "[10:27, 2/10/2026] {}: ",
        "[5/9/2026 10:08 AM] {}\n",
        "{}, [12.05.2026 07:34]\n",
        "{} — Today at 10:27 AM\n",
    ],
)
def test_the_many_ways_to_spell_a_stamp(stamp):
    messages = [("A - 1", wordle(1200)), ("B", "at 7:30 - mine: ok?"), ("B", wordle(1201))]
    text = "\r\n".join(stamp.format(name) + message for name, message in messages)
    assert scores(read(text)) == {"A - 1": {1200: 3}, "B": {1201: 3}}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_ios_zip_lists_its_people_and_not_its_notices(encoding):
    text = (
        "[1/1/26, 07:52:01] Puzzles: \u200eThis chat is encrypted.\n"
        f"[1/1/26, 07:52:02] Ñ 🌵: {wordle(1200)}\n[1/1/26, 07:52:03] Quiet: hello\n"
    )
    files = {"notes.txt": "x" * 999, "_chat.txt": text.encode(encoding), "1.jpg": b"\xff"}
    assert scores(read(zipped(files))) == {"Ñ 🌵": {1200: 3}, "Quiet": {}}


def test_telegram_joins_styled_text_and_tells_namesakes_apart():
    styled = ["Wordle 1 201 ", {"type": "bold", "text": "3/6"}, f"\n{grid()}"]
    messages = [
        {"type": "service", "actor": "A", "text": ""},
        {"from": "A", "from_id": "user1", "text": wordle(1200)},
        {"from": "A", "from_id": "user2", "text": styled},
        {"from": "A", "from_id": "user1", "text": wordle(1202), "forwarded_from": "C"},
    ]
    chat = read(json.dumps({"name": "Puzzles", "messages": messages}))
    assert scores(chat) == {"A": {1200: 3}, "A (2)": {1201: 3}}


def test_discord_goes_by_nicknames_and_passes_over_bots():
    messages = [
        {"content": wordle(1200), "author": {"id": "1", "name": "a", "nickname": "A"}},
        {"content": wordle(1200), "author": {"id": "2", "name": "scores", "isBot": True}},
    ]
    assert scores(read(json.dumps({"messages": messages}))) == {"A": {1200: 3}}
    assert scores(read(json.dumps([{"ID": 1, "Contents": wordle(9)}]))) == {"": {9: 3}}


def test_results_one_after_another_with_other_games_among_them():
    others = "Connections\nPuzzle #9\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n#Worldle #1 1/6\n🟩🟩🟩🟩🟩🎉\n"
    text = "\n".join(wordle(number) + "\n" + others for number in range(100))
    chat = read(f"{text}\n{DORDLE}\nWordle 300 X/6\nhow did you get Wordle 301 2/6?")
    assert scores(chat) == {"": dict.fromkeys(range(100), 3) | {597: 3, 300: None}}
    assert [each.title for each in chat.unread] == ["Wordle 301"]


def test_collected_results_may_each_have_a_name():
    chat = read(f"Wordle 1 4/6\nMum: {wordle(2)}\nDad: Wordle 2 5/6\njoguei term.ooo #3 2/6")
    assert scores(chat) == {"": {1: 4}, "Mum": {2: 3}, "Dad": {2: 5, 3: 2}}


def test_a_result_counts_once_and_what_cannot_be_read_is_named():
    posts = ["Wordle 1,200 3/6", wordle(1200), wordle(1200), "Wordle 1,200 4/6", grid()]
    posts += [wordle(1201).replace("3/6", "4/6"), wordle(9000), "Practice Quordle 4️⃣5️⃣6️⃣7️⃣"]
    chat = read("\n".join(f"1/1/26, 10:27 - A: {post}" for post in posts))
    assert (chat.senders, chat.repeats) == ({"A": [("wordle", 1200, 3, "00102,12002,22222")]}, 2)
    assert [(each.title, each.reason.split()[-1]) for each in chat.unread] == [
        ("Wordle 1200", "kept."),
        ("", "known."),
        ("Wordle 1201", "3."),
        ("Wordle 9000", "yet."),
        ("Quordle", "puzzle."),
    ]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"x" * (MOST_BYTES + 1), "limit of 20 MB"),
        (lambda: zipped({"_chat.txt": b"x" * (MOST_BYTES + 1)}), "limit of 20 MB"),
        (lambda: zipped({"1.jpg": b"x"}), "no chat in it"),
        (lambda: zipped({"_chat.txt": wordle(1)})[:-30], "damaged"),
        (lambda: '{"messages": [{"text": "secret', "cut short"),
        (lambda: '{"chats": {"list": []}}', "not one chat's export"),
        (lambda: "\n".join(map(wordle, range(4))), "limit of 3 results"),
    ],
    ids=range(7),
)
def test_what_is_refused(monkeypatch, make, message):
    monkeypatch.setattr(reader, "MOST_RESULTS", 3)
    with pytest.raises(InputError, match=message):
        read(make())


def test_talk_that_ends_in_a_time_is_not_taken_for_a_sender():
    text = f"1/1/26, 10:27 - A: Two things.\nThe key is under the mat — back at 19:30\n{wordle(5)}"
    assert scores(read(text)) == {"A": {5: 3}}


def test_a_long_run_of_accents_is_never_normalised_whole(monkeypatch):
    accents, lengths, normalize = "\u0301\u0316" * 1000, [], unicodedata.normalize

    def measured(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    assert scores(read(f"a{accents}\n{wordle(5)}")) == {"": {5: 3}}
    with pytest.raises(InputError, match="too long"):
        names.own_name(accents)
    assert max(lengths) <= 100


@pytest.mark.parametrize("between", ["\n", " ", "\n" + "la " * 3000 + "\n"], ids=len)
def test_one_enormous_message_is_read_whole_with_pauses(between):
    numbers = range(1, 20 if len(between) > 1 else 1500)
    text = between.join(map(wordle, numbers))
    data = json.dumps({"messages": [{"from": "A", "text": text}]}).encode()
    chat = Chat()
    assert len(list(ChatReader(chat, LATEST).read(data))) > len(text) / 20_000 > 2
    assert (scores(chat), chat.unread) == ({"A": dict.fromkeys(numbers, 3)}, [])
