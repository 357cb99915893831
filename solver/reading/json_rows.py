"""JSON to rows: a list of words, of rows or of objects, or one object of pairs."""

import json
import re
from collections.abc import Iterator

from ..engine.types import InputError, quoted
from .limits import check_cells
from .text_rows import loose_rows, without_comments
from .types import Row, Source, TypedNumber

# Lists are often copied from a program, with their `const words =` still in front.
START = re.compile(
    r"""(?:\s*+(?:\#|//|```).*+\n)*+\s*+(?:[\w :\[\]]{1,60}=\s*+)?(?=\[\s*+["'\[{\]/]|\{\s*+["}])"""
)
STRING = re.compile(r'"((?:[^"\\]++|\\.)*+"?)')
FLAT_LIST = re.compile(r"\s*+\[([^\[\]{}]*+)\]")
MAX_KEYS = 100


class Pairs(list[tuple[str, object]]):
    """An object with its repeated keys, which a dict would drop unreported."""


def json_source(text: str) -> Source | None:
    """The rows of a JSON text, or None if the text is not meant as JSON."""
    start = START.match(text)
    if not start:
        return None
    lines = without_comments("\n" * start[0].count("\n") + text[start.end() :])
    try:
        value = _load(lines)
    except RecursionError:
        raise InputError("The JSON is nested too deeply to be a list of words.") from None
    except json.JSONDecodeError as error:
        # Single quotes or a last comma leave no doubt about a flat list.
        body = "\n".join(lines).rstrip().removesuffix(";")
        if FLAT_LIST.fullmatch(body):
            rows = loose_rows(body.replace("[", " ").replace("]", " ").split("\n"))
            words = (Row(row.line, [cell]) for row in rows for cell in row.cells)
            return Source(words, data_only=True)
        cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
        raise InputError(f"Line {error.lineno} is not valid JSON: {cause}.") from None
    return _source(value)


def _load(lines: list[str]) -> object:
    # The json module keeps no positions, so each string takes its line along: "12:cigar".
    text = "\n".join(_numbered(line, number) for number, line in enumerate(lines, 1))
    return json.loads(
        text.rstrip().removesuffix(";"),
        object_pairs_hook=Pairs,
        parse_int=TypedNumber,
        parse_float=TypedNumber,
        parse_constant=str,
    )


def _numbered(line: str, number: int) -> str:
    return STRING.sub(lambda string: f'"{number}:{string[1]}', line)


def _split(value: object) -> tuple[int, str]:
    """A value's line, or 0 if that is not known, and its text."""
    if isinstance(value, str):
        line, colon, text = value.partition(":")
        return (int(line), text.strip()) if colon else (0, value)
    if isinstance(value, list):
        return 0, "[…]"
    return 0, "" if value is None else str(value).lower()


def _source(value: object) -> Source:
    if isinstance(value, Pairs):
        lists = [(key, item) for key, item in value if isinstance(item, list)]
        if len(lists) > 1:
            line, name = _split(lists[1][0])
            raise InputError(f"Line {line} starts a second list, {quoted(name)}. Give one list.")
        if lists:
            return _source_of(lists[0][1])
    assert isinstance(value, list)
    return _source_of(value)


def _source_of(items: list[object] | Pairs) -> Source:
    if isinstance(items, Pairs):
        return Source(_rows([list(pair) for pair in items]), data_only=True)
    if items and all(isinstance(item, Pairs) for item in items):
        return _records([item for item in items if isinstance(item, Pairs)])
    rows = [item if isinstance(item, list) else [item] for item in items]
    return Source(_rows(rows), data_only=not any(isinstance(item, list) for item in items))


def _records(objects: list[Pairs]) -> Source:
    records = [{_split(key)[1]: item for key, item in pairs} for pairs in objects]
    keys = list(dict.fromkeys(key for record in records for key in record))
    if len(keys) > MAX_KEYS:
        raise InputError(f"The JSON's objects have more than {MAX_KEYS} different keys.")
    check_cells(len(keys) * len(records))
    rows = _rows([[record.get(key) for key in keys] for record in records])
    return Source(rows, keys=Row(1, keys), data_only=True)


def _rows(rows: list[list[object]]) -> Iterator[Row]:
    line = 1
    for values in rows:
        cells = [_split(value) for value in values]
        line = next((known for known, _ in cells if known), line)
        yield Row(line, [text for _, text in cells])
