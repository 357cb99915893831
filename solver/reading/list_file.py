"""The whole-list file: all of one list, as JSON. docs/admin.md describes the format.

The site wrote the file, so nothing in it is guessed at or skipped: any fault is refused by name.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Any, NamedTuple

from ..engine.content import ListContent, Weighing
from ..engine.history import UsedWord
from ..engine.spelling import Spelling, check_spelled_out, has_dotless_i, normalise
from ..engine.types import InputError, quoted
from .limits import MAX_FILE_BYTES, MAX_LENGTH, MAX_WORDS, MIN_LENGTH, check_cells, check_size

FORMAT = "wordlesite-list"
VERSION = 3
WORD_PARTS = {
    "weighing": str,
    "fold_accents": bool,
    "keep_letters": str,
    "answers": list,
    "guesses": list,
    "never_suggest": list,
    "counts": dict,
}
SPELLING_PARTS = {"spell_out": str, "dotless_i": bool}
HEAD_PARTS = {"format": str, "version": int, "slug": str, "name": str, "published": bool}
PARTS: dict[int, dict[str, type]] = {1: {**HEAD_PARTS, **WORD_PARTS, "past_answers": list}}
PARTS[2] = {**PARTS[1], "language": str, **SPELLING_PARTS}
PARTS[3] = {**PARTS[2], "shipped_as": str, "versions": list}
EARLIER_PARTS = {"replaced": str, "replaced_by": str, **WORD_PARTS, **SPELLING_PARTS}
PAST_ANSWER_PARTS = {"day": str, "word": str, "dated": bool}
KINDS = {
    str: "text in double quotes",
    int: "a whole number",
    bool: "true or false",
    list: "a list in [ ]",
    dict: "an object in { }",
}
MAX_ITEMS = 2 * MAX_WORDS  # Counts are also kept for words that have been removed.
BYTES_AN_ITEM = 10  # The site writes no item in fewer, so this bounds the items that are parsed.
MAX_PAST_WORD = 20  # A past answer may be from before the list changed its word length.
SLUG = re.compile(r"[-\w]{1,40}", re.ASCII)
LANGUAGE = re.compile(r"([a-z]{2,3})?")
# A terminal would obey a control character, and no database can store half of a UTF-16 pair.
NAME = re.compile(r"[^\x00-\x08\x0e-\x1f\ud800-\udfff]{1,60}")
NOT_OURS = "This is not a whole-list file, which only Export and export_list make."


class EarlierWords(NamedTuple):
    replaced: datetime
    replaced_by: str
    content: ListContent


@dataclass(frozen=True)
class WholeList:
    slug: str
    name: str
    published: bool
    content: ListContent
    language: str | None = None  # A file of version 1 does not say.
    shipped_as: str = ""
    versions: tuple[EarlierWords, ...] = ()  # oldest first


def write_list(whole: WholeList) -> bytes:
    """Only the copy of a deleted list has the parts that version 3 adds."""
    parts = {
        "format": FORMAT,
        "version": 2,
        "slug": whole.slug,
        "name": whole.name,
        "language": whole.language or "",
        "published": whole.published,
        **_word_parts(whole.content),
        "past_answers": [
            {"day": str(day), "word": word, "dated": dated}
            for day, word, dated in sorted(whole.content.history)
        ],
    }
    if whole.shipped_as or whole.versions:
        versions = [
            {"replaced": replaced.isoformat(), "replaced_by": by, **_word_parts(content)}
            for replaced, by, content in whole.versions
        ]
        parts |= {"version": 3, "shipped_as": whole.shipped_as, "versions": versions}
    return f"{json.dumps(parts, ensure_ascii=False, indent=1)}\n".encode()


def _word_parts(content: ListContent) -> dict[str, Any]:
    """Words are written as they are spelt. Every release folds them as it reads the file."""

    def spelt(words: Iterable[str]) -> list[str]:
        return [content.spellings.get(word, word) for word in sorted(words)]

    counts = [count for _, count in sorted(content.counts.items())]
    return {
        "weighing": content.weighing.value,
        "fold_accents": content.spelling.fold_accents,
        "keep_letters": content.spelling.keep,
        "spell_out": content.spelling.spell_out,
        "dotless_i": content.spelling.dotless_i,
        "answers": spelt(content.answers),
        "guesses": spelt(content.guesses),
        "never_suggest": spelt(content.blocked),
        "counts": dict(zip(spelt(content.counts), counts, strict=True)),
    }


def read_list(data: bytes | str, limit: int = MAX_FILE_BYTES) -> WholeList:
    parts = _load(data, limit)
    _check_version(parts)
    _check_parts(parts, PARTS[parts["version"]], "The file")
    if not NAME.fullmatch(parts["name"]):
        raise InputError("“name” must be plain text of 1 to 60 characters.")
    versions = enumerate(parts.get("versions", ()), 1)
    return WholeList(
        slug=check_slug(parts["slug"]),
        name=parts["name"],
        published=parts["published"],
        content=_content(parts),
        language=check_language(parts["language"]) if "language" in parts else None,
        shipped_as=parts.get("shipped_as", ""),
        versions=tuple(_earlier_words(item, f"Version {n}") for n, item in versions),
    )


def check_language(tag: str) -> str:
    if not LANGUAGE.fullmatch(tag.lower()):
        raise InputError(
            f"A language is a code of two or three letters, such as es, unlike {quoted(tag)}."
        )
    return tag.lower()


def check_slug(slug: str) -> str:
    if not SLUG.fullmatch(slug):
        raise InputError(
            f"A slug is up to 40 of a to z, digits and hyphens, unlike {quoted(slug)}."
        )
    return slug.lower()


def _load(data: bytes | str, limit: int) -> Any:
    check_size(len(data), limit=limit)
    commas = data.count(b",") if isinstance(data, bytes) else data.count(",")
    check_cells(commas, limit // BYTES_AN_ITEM)
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except InputError:
        raise
    except UnicodeDecodeError:
        raise InputError("The file is damaged, or is not text in UTF-8.") from None
    except json.JSONDecodeError as error:
        if FORMAT not in error.doc:
            raise InputError(NOT_OURS) from None
        problem = f"line {error.lineno} is not valid JSON ({error.msg})"
        raise InputError(f"The file is damaged or cut short: {problem}.") from None
    except (RecursionError, ValueError):
        raise InputError("The file is damaged: it has an endless number or nesting.") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """The json module would keep the last of two values without a word."""
    if len(merged := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise InputError(f"The file gives {quoted(key)} twice.")
    return merged


def _check_version(parts: Any) -> None:
    if not isinstance(parts, dict) or parts.get("format") != FORMAT:
        raise InputError(NOT_OURS)
    version = parts.get("version")
    if type(version) is not int or version < 1:
        raise InputError("“version” must be a whole number, 1 or more.")
    if version > VERSION:
        raise InputError(
            f"The file has format version {version}, and this Wordlesite reads up to {VERSION}. "
            "Upgrade it to import the file."
        )


def _check_parts(parts: Any, kinds: dict[str, type], where: str) -> None:
    if not isinstance(parts, dict):
        raise InputError(f"{where} must be {KINDS[dict]}.")
    if unknown := parts.keys() - kinds.keys():
        raise InputError(f"{where} has {quoted(min(unknown))}, which is no part of the format.")
    for name, kind in kinds.items():
        if name not in parts:
            raise InputError(f"{where} lacks “{name}”.")
        if type(parts[name]) is not kind:
            raise InputError(f"{where} must give “{name}” as {KINDS[kind]}.")
        if kind in (list, dict) and len(parts[name]) > MAX_ITEMS:
            raise InputError(f"“{name}” is past the limit of {MAX_ITEMS:,} items.")


def _content(parts: dict[str, Any]) -> ListContent:
    if parts["weighing"] not in list(Weighing):
        raise InputError(f"“weighing” must be one of: {', '.join(Weighing)}.")
    spelling = _spelling(parts)
    names = "answers", "guesses", "never_suggest", "counts"
    words = {name: _words(parts[name], name, spelling) for name in names}
    _check_lengths(words)
    written = [*parts["counts"], *parts["guesses"], *parts["answers"]]
    return ListContent(
        answers=frozenset(words["answers"]),
        guesses=frozenset(words["guesses"]),
        counts=dict(map(_count, words["counts"], parts["counts"].values())),
        weighing=Weighing(parts["weighing"]),
        spelling=spelling,
        history=_history(parts.get("past_answers", [])),
        blocked=frozenset(words["never_suggest"]),
        spellings=spelling.by_word(spelling.as_spelt(item[:100]) for item in written),
    )


def _earlier_words(item: Any, where: str) -> EarlierWords:
    _check_parts(item, EARLIER_PARTS, where)
    try:
        replaced = datetime.fromisoformat(item["replaced"]).astimezone(UTC)
        by = "".join(filter(str.isprintable, item["replaced_by"][:200]))
        return EarlierWords(replaced, by, _content(item))
    except (InputError, ValueError, OverflowError) as error:
        raise InputError(f"{where}: {error}") from None


def _spelling(parts: dict[str, Any]) -> Spelling:
    keep = normalise(parts["keep_letters"])
    if len(keep) > 40 or (keep and not keep.isalpha()):
        raise InputError("“keep_letters” must be at most 40 letters, and nothing else.")
    if "dotless_i" not in parts:
        words = (word[:100] for word in parts["answers"] if isinstance(word, str))
        return Spelling(parts["fold_accents"], keep, dotless_i=has_dotless_i(words))
    spell_out = check_spelled_out(parts["spell_out"][:40])
    return Spelling(parts["fold_accents"], keep, spell_out, parts["dotless_i"])


def _words(items: list[Any], name: str, spelling: Spelling) -> list[str]:
    return [_word(item, f"Item {n} of “{name}”", spelling) for n, item in enumerate(items, 1)]


def _word(item: Any, where: str, spelling: Spelling) -> str:
    word = spelling.clean(item[:100]) if isinstance(item, str) else ""
    if not word.isalpha() or len(word) > MAX_PAST_WORD:
        raise InputError(f"{where}, {quoted(str(item))}, is not a word.")
    return word


def _check_lengths(words: dict[str, list[str]]) -> None:
    if not words["answers"]:
        raise InputError("A list needs at least one answer.")
    [(length, _)] = Counter(map(len, words["answers"])).most_common(1)
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise InputError(f"Words must have {MIN_LENGTH} to {MAX_LENGTH} letters, not {length}.")
    for name, part in words.items():
        if odd := next((word for word in part if len(word) != length), None):
            raise InputError(f"In “{name}”, {quoted(odd)} has {len(odd)} letters, not {length}.")


def _count(word: str, count: Any) -> tuple[str, float]:
    if type(count) not in (int, float) or not 0 <= count <= sys.float_info.max:
        raise InputError(f"The count of {quoted(word)} must be a number, 0 or more.")
    return word, float(count)


def _history(items: list[Any]) -> tuple[UsedWord, ...]:
    answers = [_past_answer(item, f"Past answer {n}") for n, item in enumerate(items, 1)]
    uses = Counter(str(day) if dated else word for day, word, dated in answers)
    if twice := next((key for key, count in uses.items() if count > 1), None):
        raise InputError(f"“past_answers” has two entries for {twice}.")
    return tuple(answers)


def _past_answer(item: Any, where: str) -> UsedWord:
    _check_parts(item, PAST_ANSWER_PARTS, where)
    try:
        day = date.fromisoformat(item["day"])
    except ValueError:
        problem = f"{quoted(item['day'])} is not a date"
        raise InputError(f"{where}: {problem}. Write it like 2021-06-19.") from None
    # Its accents stay, as they do in the database, in case the list stops folding them.
    return UsedWord(day, _word(item["word"], where, Spelling()), item["dated"])
