"""The lists that are built on demand: what each costs, and how it plays a real game's answers."""

import shutil
from pathlib import Path

import psutil
from django.conf import settings

from solver.data import shipped
from solver.engine.advice import Options, Vocabulary
from solver.engine.lexicon import Lexicon
from solver.engine.replay import Follower, Record
from solver.reading import read_words
from solver.runtime.lexicons import opening_bits

from ..servers import ROOT, Site
from .against import python_of
from .measure import header, lexicon, row, timed

# For each list: the least share of the answers to hold, and the most guesses to take on average.
TARGETS = {"es": (0.98, 3.65), "fr": (0.98, 3.55), "de": (0.95, 3.75), "pt": (0.99, 3.75)}
MOST_LOST = 0.002


def build(slug):
    built = Lexicon(shipped.content(slug), settings.MATRIX_DIR)
    opening_bits(built)
    return built


def costs():
    for warm in ("en4", "en6"):  # Each width of pattern is compiled once, which is not building.
        build(warm).file.path.unlink()
    header("list", "words", "likely", "matrix, MB", "ready in, s")
    total = 0
    for slug in shipped.ON_DEMAND:
        took, built = timed(build, slug)
        likely = int((~built.model.rare).sum())
        row(slug, len(built.words), likely, round(built.file.size / 1e6), took / 1000)
        total += built.file.size
        built.file.path.unlink()
    print(f"\nAll of them: {total / 1e6:,.0f} MB\n")


def play(slug, folder):
    words, (least_held, most_guesses) = lexicon(slug), TARGETS[slug]
    answers = read_words((folder / f"{slug}.txt").read_bytes(), spelling=words.spelling).words
    held = [word for word in answers if word in words.index]
    share = len(held) / len(answers)
    rare = sum(words.model.rare[words.index[word]] for word in held) / len(held)
    for vocabulary in Vocabulary:
        player = Follower(words, Options(vocabulary=vocabulary))
        games = [player.play(word, None) for word in held]
        record = Record.of(games)
        met = share >= least_held and record.mean <= most_guesses
        met &= record.lost <= MOST_LOST * len(held)
        figures = f"{share:.1%}", f"{rare:.1%}", vocabulary.value, games[0].guesses[0]
        row(slug, len(answers), *figures, f"{record.mean:.3f}", record.lost, "yes" if met else "NO")


def first_start(name, checkout):
    folder, program = settings.SCRATCH / name, [python_of(checkout), str(checkout / "manage.py")]
    variables = {"NUMBA_CACHE_DIR": str(folder / "compiled"), "PYTHONPATH": str(checkout)}
    with Site(folder, program, **variables) as site:
        took = timed(site.start, "--workers", 1)[0]
        cpu = sum(psutil.Process(site.process.pid).cpu_times()[:2])
    size = sum(path.stat().st_size for path in site.data.rglob("*") if path.is_file())
    row(name, took / 1000, cpu, size / 1e6)
    shutil.rmtree(folder)


def run(options):
    costs()
    if options.languages:
        names = "list", "answers", "held", "rare", "vocabulary", "opening", "mean", "lost"
        header(*names, "targets met")
        for slug in TARGETS:
            play(slug, Path(options.languages))
    else:
        print("Playing needs --languages FOLDER, with real games' answers, which are not shipped.")
    if options.checkout:
        print()
        header("first start", "seconds", "CPU, s", "data folder, MB")
        for _ in range(3):  # They take turns, so that the machine's drift falls on both alike.
            first_start("the other version", Path(options.checkout).resolve())
            first_start("this version", ROOT)
