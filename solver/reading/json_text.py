"""JSON to records: a list of words, of lists or of objects, or one object of pairs."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from ..engine.types import InputError, quoted
from .cells import cell_text
from .limits import check_cells
from .plain_text import free_form_records, uncommented_lines
from .types import Header, Record

# A list that is copied from a program may have comments and `const words =` in front.
PREAMBLE = r"(?:\s*+(?:#|//|```).*+\n)*+\s*+(?:[\w :\[\]]{1,60}=\s*+)?"
JSON_START = re.compile(PREAMBLE + r"""(?=\[\s*+["'\[{\]/]|\{\s*+["}])""")
STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"')
FLAT_LIST = re.compile(r"(\s*+)\[([^\[\]{}]*+)\]")

LinesByString = dict[str, list[int]]


def json_records(text: str) -> tuple[Iterator[Record], Header] | None:
    """Return the records and whether the first is a header, or None if the text is not JSON."""
    if not (start := JSON_START.match(text)):
        return None
    text = "\n" * start[0].count("\n") + text[start.end() :]
    text = "\n".join(uncommented_lines(text)).rstrip().removesuffix(";")
    try:
        # An object becomes a tuple of pairs, because a dict would drop repeated keys unreported.
        value = json.loads(text, object_pairs_hook=tuple, parse_int=str, parse_constant=str)
    except RecursionError:
        raise InputError("The JSON is nested too deeply to be a list of words.") from None
    except json.JSONDecodeError as error:
        # Single quotes or a last comma leave no doubt about what a flat list holds.
        if flat := FLAT_LIST.fullmatch(text):
            return free_form_records((flat[1] + flat[2]).split("\n")), Header.NO
        raise InputError(f"Line {error.lineno} is not valid JSON ({error.msg}).") from None
    lines = _lines_by_string(text)
    items, header = _items(value, lines)
    return _records(items, lines), header


def _lines_by_string(text: str) -> LinesByString:
    """List each string's lines, last first, because the json module keeps no positions."""
    lines: LinesByString = defaultdict(list)
    for number, line in reversed(list(enumerate(text.split("\n"), 1))):
        for string in STRING.findall(line):
            lines[json.loads(string)].append(number)
    return lines


def _items(value: Any, lines: LinesByString) -> tuple[Iterable[Iterable[object]], Header]:
    if isinstance(value, tuple):
        lists = [(key, item) for key, item in value if isinstance(item, list)]
        if len(lists) > 1:
            name = lists[1][0]
            line = lines[name][-1]
            raise InputError(f"Line {line} starts a second list, {quoted(name)}. Give one list.")
        return _items(lists[0][1], lines) if lists else (value, Header.NO)
    if all(isinstance(item, list) for item in value):
        return value, Header.AUTO
    if all(isinstance(item, tuple) for item in value):
        keys = dict.fromkeys(key for pairs in value for key, _ in pairs)
        check_cells(len(keys) * len(value))
        return [keys, *(map(dict(pairs).get, keys) for pairs in value)], Header.YES
    return ([item] for item in value), Header.NO


def _records(items: Iterable[Iterable[object]], lines: LinesByString) -> Iterator[Record]:
    line = 1
    for item in items:
        cells = [cell_text(value) for value in item]
        line = max(line, next((lines[cell].pop() for cell in cells if lines.get(cell)), 1))
        yield Record(line, cells)
