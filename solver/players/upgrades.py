"""What a browser holds from an earlier release, carried over at its first visit.

Releases 1 and 2 had one Django session, under `sessionid`, for the game in the solver (in formats 1
and 4), the practice game, the id that owned the kept games, and any log-in to the admin. Nothing
outside this file knows of those.
"""

import hashlib
import json
import re
import zlib
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.core import signing
from django.http import HttpRequest
from django.utils import timezone

from solver.days import day_at
from solver.engine.advice import Strategy, Vocabulary
from solver.engine.analysis.hints import Ask
from solver.engine.board import Clue
from solver.engine.boards import Patterns
from solver.engine.games import usual_rules
from solver.engine.rules import Rules
from solver.engine.spelling import Spelling
from solver.game import stored
from solver.game.game import Chosen, Game
from solver.game.history import History, Move, Step
from solver.game.rows import Row, Source, new_key
from solver.game.state import Hinted, Preferences, State
from solver.models import Player
from solver.practice.game import Fact, Help, Practice
from solver.practice.screen import SavedPractice

from . import cookie, session
from .cookie import Device
from .session import Saved

OLD_SESSION = "sessionid"
DAMAGE = (AttributeError, LookupError, OverflowError, TypeError, ValueError, zlib.error)

Old = dict[str, Any]


def carried_over(request: HttpRequest) -> Device | None:
    """Return the device that an earlier release knew. The cookie may be another app's."""
    key = request.COOKIES.get(OLD_SESSION, "")
    current = Session.objects.filter(expire_date__gt=timezone.now())
    if not key.isalnum() or not (row := current.filter(pk=key).first()):
        return None
    old = _decoded(row.session_data)
    # The id is the same each time, as the reply that brings its cookie may be lost.
    device = Device(old.get("player") or hashlib.sha256(key.encode()).hexdigest()[:32])
    if "game" in old and session.read(device) == Saved():
        session.write(device, _solver(old, device.player))
    if "practice" in old and session.read_practice(device) == SavedPractice():
        session.write(device, _practice(old["practice"]))
    if log_in := {name: value for name, value in old.items() if name.startswith("_auth_")}:
        request.session.update(log_in)
        request.session.set_expiry(timezone.now() + timedelta(seconds=settings.SESSION_COOKIE_AGE))
        without = {name: old[name] for name in old.keys() - log_in.keys()}
        Session.objects.save(key, without, row.expire_date)
    cookie.note_visit(device)
    device.cookie_is_due = True
    return device


def was_offered_a_list(request: HttpRequest) -> bool:
    """The cookie that said so lasts a year at most, so it is read where it is."""
    return request.COOKIES.get("offered") == "1"


def _decoded(text: str) -> Old:
    """Read Django's format without its signature, since a restore may just have changed the key."""
    with suppress(*DAMAGE):
        payload = text.partition(":")[0]
        data = signing.b64_decode(payload.removeprefix(".").encode())
        return dict(json.loads(zlib.decompress(data) if payload.startswith(".") else data))
    return {}


def _solver(old: Old, player: Player) -> Saved:
    with suppress(*DAMAGE):
        data = old["game"]
        steps = [_step(text, old, player) for text in _step_texts(data)]
        game = _game(data, old, player)
        preferences = Preferences(
            Strategy(data.get("strategy", "best")),
            Vocabulary.ANY if data.get("any_word") else Vocabulary.FAMILIAR,
            contrast=bool(data.get("contrast")),
            hints=bool(data.get("hints")),
        )
        game = _with_own_mode(game, steps)
        state = State(game, preferences, _hinted(data.get("hinted", ""), game))
        return Saved(state, History(tuple(steps)), int(data["at"]))
    return Saved(damaged=True)


def _step_texts(data: Old) -> list[str]:
    """Format 1 had a single step, in fields of its own. An empty one meant no change."""
    if not data.get("undo"):
        return list(data.get("step", []))
    hard, no_history = (
        {"True": True, "False": False}.get(data[f"undo_{name}"], data[name])
        for name in ("hard", "no_history")
    )
    slug, day, rows = data["undo_list"] or data["list"], data["undo_day"], data["undo_row"]
    return [f"{data['undo']};0;{slug};{hard:d};{no_history:d};{day};;{','.join(rows)}"]


def _step(text: str, old: Old, player: Player) -> Step:
    """Taps and added words were not steps then, so each of these brings back a whole game."""
    _move, _recent, slug, hard, no_history, day, pasted, rows, *size = text.split(";")
    data = old["game"] | dict(zip(("boards", "max_guesses"), size or (1, 6), strict=True))
    data |= {"list": slug, "hard": hard == "1", "no_history": no_history == "1", "day": day}
    data |= {"pasted": pasted, "row": rows.split(",") if rows else []}
    return Step(Move.MANY, _game(data, old, player))


def _with_own_mode(game: Game, steps: list[Step]) -> Game:
    """The mode and date that a paste or a link brought are not the player's own."""
    lent = [Source.PASTED, Source.SHARED]
    own = [step.game for step in steps if not any(map(step.game.has, lent))]
    return replace(game, chosen=own[-1].chosen) if own and any(map(game.has, lent)) else game


def _game(data: Old, old: Old, player: Player) -> Game:
    day = date.fromisoformat(data["day"]) if data.get("day") else None
    chosen = Chosen(bool(data.get("hard")), not data.get("no_history"), day)
    rules = Rules.of(int(data.get("boards", 1)), int(data.get("max_guesses", 6)))
    rules = usual_rules(data.get("list", ""), rules)
    game = Game(data.get("list", ""), rules, _rows(data), chosen=chosen).as_chosen()
    stored.check(game)
    return _with_its_past(game, old, player) if game.rows else game


def _rows(data: Old) -> tuple[Row, ...]:
    """A row was `key:word:patterns`, and what was pasted or scanned was noted apart."""
    parts = (text.split(":") for text in data.get("row", []))
    rows = {key: Row(key, word, _patterns(digits), Source.TAPPED) for key, word, digits in parts}
    for text in filter(None, data.get("scanned", "").split(",")):
        key, word, digits, places = text.split(":")
        if row := rows.get(key):
            unchanged = (word, _patterns(digits)) == (row.guess, row.patterns)
            unsure = tuple((0, int(place)) for place in places) if unchanged else ()
            rows[key] = row._replace(source=Source.SCANNED, unsure=unsure)
    pasted = []
    for text in filter(None, data.get("pasted", "").split(",")):
        digits, has_key, key = text.partition("=")
        key = key if has_key else next(iter(rows), "")  # In format 1 they went in order.
        row = rows.pop(key, Row(new_key(), "", _patterns(digits)))
        pasted.append(row._replace(source=Source.PASTED))
    return (*pasted, *rows.values())


def _patterns(text: str) -> Patterns:
    return tuple(None if part == "-" else tuple(map(int, part)) for part in text.split("/"))


def _awaiting_colours(game: Game) -> Game:
    """The last row awaited its colours if it had only those that it started with."""
    for row in list(game.played.values())[-1:]:
        above = game.boards.first(len(game.played) - 1)
        starts = [above.each[board].starting_clue(row.guess).colours for board in above.in_play]
        if row.source is Source.TAPPED and row.patterns == above.spread(tuple(starts)):
            return game.with_rows([row._replace(source=Source.UNCOLOURED)])
    return game


def _with_its_past(game: Game, old: Old, player: Player) -> Game:
    """When a game began, and what it was kept as, were noted by the keys of its rows."""
    data, name = old["game"], game.rows[0].key
    at, known_through = data["at"], None
    for key, slug, began, ordinal in data.get("starts", []):
        if key in game.played and slug == game.word_list:
            name, at, known_through = key, began, date.fromordinal(ordinal)
    kept = None
    for keys, _at, is_own, number, *_ in old.get("finished", []):
        if game.played.keys() & keys:
            kept = player.games.filter(id=number).first()
            if not is_own:
                game = game.with_rows(row._replace(source=Source.SHARED) for row in game.rows)
    game, name = (game, kept.game_id) if kept else (_awaiting_colours(game), name)
    return replace(game, id=name, started=day_at(at, data["zone"]), known_through=known_through)


def _practice(old: Old) -> SavedPractice:
    with suppress(*DAMAGE):
        practice = _practice_game(old["game"]) if old["game"] else Practice(Game(id=old["name"]))
        return SavedPractice(practice, Help(old["help"]), old["hard"])
    return SavedPractice()


def _practice_game(old: Old) -> Practice:
    rules = Rules(1, old["max_guesses"], hard=old["hard"], past_answers=False)
    clues = (Clue.against(guess, old["word"]) for guess in old["guesses"])
    rows = tuple(Row(new_key(), clue.guess, (clue.colours,), Source.DEDUCED) for clue in clues)
    game = Game(old["list"], rules, rows, id=old["name"])
    words = (old["word"],) if old["word"] else ()
    facts = tuple(_fact(sentence, old["word"]) for sentence in old["told"])
    return Practice(game, words, facts, old["given_up"], old["challenge"])


def _fact(sentence: str, word: str) -> Fact:
    """A hint was stored as its English sentence, with any letter as a capital."""
    if vowels := re.match(r"It has (\d+|no) vowel", sentence):
        return Fact(Ask.VOWELS, 0 if vowels[1] == "no" else int(vowels[1]))
    if sentence.endswith("repeated letter."):
        return Fact(Ask.REPEAT, int(sentence.startswith("It has a ")))
    letter = Spelling(dotless_i="ı" in word).clean(sentence.split()[-1].removesuffix("."))
    return Fact(Ask.FIRST if sentence.startswith("It starts") else Ask.LETTER, letter)


def _hinted(text: str, game: Game) -> Hinted:
    """It was `board2,vowels,first:rows`, and held only for those rows. Format 1 had numbers."""
    listed, _, rows = text.partition(":")
    names = listed.split(",") if rows == str(game.boards) else []
    asks = {ask.value: ask for ask in Ask} | {"4": Ask.WORDS}
    named = (board for board in game.boards.in_play if f"board{board + 1}" in names)
    return Hinted(tuple(asks[name] for name in names if name in asks), next(named, None))
