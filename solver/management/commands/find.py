import json
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from solver.api import finding
from solver.api.reply import DEFAULT_LIMIT
from solver.engine.find.matches import Found
from solver.engine.games import GAMES
from solver.english import counted
from solver.language.formats import listed
from solver.runtime import lexicons
from solver.runtime.lexicons import Listing
from solver.wording import percent

from .. import base


class Command(base.Command):
    help = "List the words that fit a pattern, likeliest first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("pattern", metavar="PATTERN", help="such as _ra_e, .ra.e or '?ra?e'")
        for name, metavar, meaning in [
            ("--with", "LETTERS", "in the word; give one twice if it is there twice"),
            ("--without", "LETTERS", "in none of the open places"),
            ("--not-at", "c1,e4", "in the word, but not in that place"),
        ]:
            parser.add_argument(name, action="append", metavar=metavar, help=meaning)
        parser.add_argument("--list", metavar="SLUG", help="a stored word list")
        parser.add_argument("--game", metavar="NAME", help=", ".join(GAMES))
        parser.add_argument("--date", help="the puzzle's day, or none to ignore past answers")
        parser.add_argument("--limit", metavar="N", type=int, default=DEFAULT_LIMIT, help="(50)")
        parser.add_argument("--json", action="store_true", help="print the API's object")

    def handle(self, **given: Any) -> None:
        form = finding.setting(given)
        listing = Listing.of(base.stored_list(form.word_list()))
        with base.progress_bar("Building the matrix", "words") as progress:
            lexicon = lexicons.build_now(listing, progress)
        letters = {name: ",".join(given[name] or ()) for name in finding.REPEATABLE}
        found = finding.found_on(lexicon, form, letters | {"pattern": given["pattern"]})
        if given["json"]:
            self.stdout.write(json.dumps(finding.as_json(found, given["limit"])))
        else:
            self.stdout.write("\n".join(_describe(found, given["limit"])))


def _describe(found: Found, limit: int) -> Iterator[str]:
    capitals = found.position.lexicon.spelling.capitals
    yield "1 word fits." if found.count == 1 else f"{found.count:,} words fit."
    if found.foreign_letters:
        yield f"No word on this list has {listed([*map(capitals, found.foreign_letters)], 'or')}."
    for match in found.answers(slice(limit)):
        marks = ["used"] * match.used + ["rare"] * match.rare
        yield "  ".join(["", capitals(match.word), f"{percent(match.chance):>6}", *marks])
    if found.count > limit:
        yield f"Raise --limit to see {counted(found.count - limit, 'more word')}."
    if len(found.extra):
        words = " ".join(map(capitals, found.extra_words(slice(limit))))
        ending = " ..." if len(found.extra) > limit else ""
        yield f"Accepted only as guesses ({len(found.extra):,}): {words}{ending}"
