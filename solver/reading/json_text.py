"""JSON to records: a list of words, of lists or of objects, or one object of pairs."""

import json
import re
from collections.abc import Iterable
from itertools import islice
from typing import Any

from ..engine.types import InputError, quoted
from .cells import cell_text
from .limits import check_cells
from .types import Header, Record

OPENING = r"""(?:\[\s*+["'\[{\]]|\{\s*+["}])"""
JSON_START = re.compile(rf"\s*+{OPENING}")
# A program's `words = [...]` is refused, so that its names are not imported.
ASSIGNED_LIST = re.compile(rf"\b(\w{{1,60}}+)(?::[\w \[\]]{{1,40}}+)? *+=\s*+{OPENING}")


def json_records(text: str) -> tuple[Iterable[Record], Header] | None:
    """Return the records and whether the first is a header, or None if the text is not JSON."""
    if not (JSON_START.match(text) or _assigns_a_list(text)):
        return None
    try:
        # An object becomes a tuple of pairs, because a dict would drop repeated keys unreported.
        value = json.loads(text, object_pairs_hook=tuple, parse_int=str, parse_constant=str)
    except RecursionError:
        raise InputError("The JSON is nested too deeply to be a list of words.") from None
    except json.JSONDecodeError as error:
        advice = "Give only the list, with double quotes and no last comma."
        raise InputError(f"Line {error.lineno} is not valid JSON ({error.msg}). {advice}") from None
    items, header = _items(value)
    # The json module keeps no positions, so an item's place in the list stands for its line.
    numbered = enumerate(items, 0 if header == Header.YES else 1)
    return (Record(place or 1, list(map(cell_text, item))) for place, item in numbered), header


def _assigns_a_list(text: str) -> bool:
    assigned = list(islice(ASSIGNED_LIST.finditer(text), 2)) if "=" in text else []
    if len(assigned) > 1:
        first, second = (quoted(found[1]) for found in assigned)
        raise InputError(f"The file holds two lists, {first} and {second}. Give one list.")
    return bool(assigned)


def _items(value: Any) -> tuple[Iterable[Iterable[object]], Header]:
    if isinstance(value, tuple):
        lists = [(key, item) for key, item in value if isinstance(item, list)]
        if len(lists) > 1:
            raise InputError(f"The JSON has a second list, {quoted(lists[1][0])}. Give one list.")
        return _items(lists[0][1]) if lists else (value, Header.NO)
    if all(isinstance(item, list) for item in value):
        return value, Header.AUTO
    if all(isinstance(item, tuple) for item in value):
        keys = dict.fromkeys(key for pairs in value for key, _ in pairs)
        check_cells(len(keys) * len(value))
        return [keys, *(map(dict(pairs).get, keys) for pairs in value)], Header.YES
    return ([item] for item in value), Header.NO
