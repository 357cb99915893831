"""The lists that are built on demand: what each costs, and how it plays a real game's answers."""

from pathlib import Path

from django.conf import settings

from solver.data import shipped
from solver.engine.advice import Options, Vocabulary
from solver.engine.boards import Boards
from solver.engine.lexicon import Lexicon
from solver.engine.replay import Follower, Scorecard
from solver.reading import read_words
from solver.runtime.lexicons import opening_bits

from .measure import cpu_timed, header, lexicon, row

LANGUAGES = ["es", "fr", "de", "pt"]


def build(slug):
    built = Lexicon(shipped.content(slug), settings.MATRIX_DIR)
    opening_bits(built)
    return built


def costs():
    for warm in ("en4", "en6"):  # Each width of pattern is compiled once, which is not building.
        build(warm).file.path.unlink()
    header("list", "words", "likely", "matrix, MB", "ready in, s of CPU")
    total = 0
    for slug in shipped.ON_DEMAND:
        took, built = cpu_timed(build, slug)
        likely = int((~built.model.rare).sum())
        row(slug, len(built.words), likely, round(built.file.size / 1e6), took / 1000)
        total += built.file.size
        built.file.path.unlink()
    print(f"\nAll of them: {total / 1e6:,.0f} MB\n")


def play(slug, folder):
    words = lexicon(slug)
    answers = read_words((folder / f"{slug}.txt").read_bytes(), spelling=words.spelling).words
    held = [word for word in answers if word in words.index]
    share = len(held) / len(answers)
    rare = sum(words.model.rare[words.index[word]] for word in held)
    shares = share, rare / len(held), 1 - (len(held) - rare) / len(answers)
    for vocabulary in Vocabulary:
        player = Follower(words, Options(vocabulary=vocabulary))
        games = [player.play([word], Boards.new()) for word in held]
        record = Scorecard.of(games)
        figures = *(f"{each:.1%}" for each in shares), vocabulary.value, games[0].guesses[0]
        row(slug, len(answers), *figures, f"{record.mean:.3f}", record.lost)


def run(options):
    costs()
    if options.languages:
        shares = "held", "rare, of those", "rare or missing"
        header("list", "answers", *shares, "vocabulary", "opening", "mean", "lost")
        for slug in LANGUAGES:
            play(slug, Path(options.languages))
    else:
        print("Playing needs --languages FOLDER, with real games' answers, which are not shipped.")
