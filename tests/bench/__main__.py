"""`make bench`, or `make bench ARGS="bits taps"` for some of it. See docs/performance.md."""

import argparse
import importlib
import os

import django

PARTS = ["bits", "startup", "taps", "find", "positions", "salet", "real", "coach", "lists", "load"]
PARTS += ["bounds", "screenshots", "familiar", "against", "languages", "boards", "progress"]
PARTS += [
    "search",
    "openers",
    "leaders",
    "proof",
    "memory",
    "named",
    "chat",
    "groups",
    "translated",
]


def parse_options():
    parser = argparse.ArgumentParser(prog="make bench ARGS=...")
    parser.add_argument("parts", nargs="*", metavar="PART", help=" ".join(PARTS))
    parser.add_argument("--positions", help="a CSV file: rows, hard, optimal_total")
    parser.add_argument("--answers", help="a file of dated NYT answers")
    parser.add_argument("--since", default="2026-02-02", help="its first day to play")
    parser.add_argument("--doddle", help="the doddle program, in an environment of its own")
    parser.add_argument("--screenshots", help="a folder of pictures, with their labels.json")
    parser.add_argument("--checkout", help="another version of the site, to measure against")
    parser.add_argument(
        "--languages", help="a folder of answers: es.txt, fr.txt, de.txt and pt.txt"
    )
    parser.add_argument("--soak", type=int, default=600, help="seconds of load with 200 players")
    parser.add_argument("--others", type=int, help="words for `leaders` to check, if not all")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    return options


def main():
    options = parse_options()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    for part in options.parts or PARTS:
        print(f"\n## {part}\n", flush=True)
        importlib.import_module(f"tests.bench.{part}").run(options)


if __name__ == "__main__":
    main()
