"""The rows that were read from a screenshot, and the tiles that the reader was unsure of.

As text, each is `key:word:digits:places`, with commas between. It is kept as it was read, so that
a tile stops being marked once the player has changed it.
"""

from collections.abc import Iterable

from .rows import KEY_PATTERN, Column

MOST_ROWS = 18  # Those of earlier screenshots are kept too, for Undo.
_ROW = rf"{KEY_PATTERN}:[^:,]{{1,8}}:[012]{{1,8}}:[0-7]{{0,8}}"
SCAN_PATTERN = rf"{_ROW}(?:,{_ROW}){{0,{MOST_ROWS - 1}}}"

Places = list[int]


def with_scan(text: str, rows: Column, unsure: Iterable[tuple[int, int]] = ()) -> str:
    """Note these rows as read, in the place of anything that was noted of them."""
    places = dict.fromkeys(rows, "")
    for number, place in unsure:
        places[list(rows)[number]] += str(place)
    earlier = [part for part in text.split(",") if part and part.partition(":")[0] not in rows]
    noted = [f"{key}:{row}:{places[key]}" for key, row in rows.items()]
    return ",".join((earlier + noted)[-MOST_ROWS:])


def unsure_places(text: str, rows: Column) -> dict[str, Places]:
    """For each row that was read and still stands, return its places that are still in doubt."""
    unsure = {}
    for part in filter(None, text.split(",")):
        key, word, digits, places = part.split(":")
        if row := rows.get(key):
            tiles = enumerate(zip(digits, row.digits, strict=False))
            unchanged = [place for place, (was, now) in tiles if was == now and word == row.guess]
            unsure[key] = [place for place in unchanged if str(place) in places]
    return unsure
