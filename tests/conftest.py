import io
import os
import shutil
import uuid
from itertools import product
from urllib.parse import urlsplit

import hypothesis
import psycopg
import pytest
from django.conf import settings
from django.core.management import call_command

from solver.days import today
from solver.engine.board import Board
from solver.engine.position import Position
from solver.engine.search import plans
from solver.engine.search.plans import Opening
from wordlesite.hosting import startup

from .helpers import shipped_lexicon
from .player import Player
from .servers import Site

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(hypothesis.HealthCheck),
)
hypothesis.settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--fail-on-skip", action="store_true", help="count a skipped test as failed")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--fail-on-skip"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session")
def nyt():
    return shipped_lexicon("nyt")


@pytest.fixture(scope="session")
def original():
    return shipped_lexicon("original")


@pytest.fixture(scope="session")
def dictionary():
    return shipped_lexicon("dictionary")


@pytest.fixture
def lists_loaded(db):
    """As `serve` has them before the first request."""
    startup.warm_up()


@pytest.fixture
def player(client, lists_loaded):
    return Player(client)


@pytest.fixture
def run(lists_loaded, capsys, monkeypatch):
    """Run a command in this process, and return what it printed."""

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        call_command(*map(str, arguments))
        return capsys.readouterr().out

    return run


@pytest.fixture
def file(tmp_path):
    def file(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return file


@pytest.fixture(scope="session", autouse=True)
def _quick_openings():
    """No test here is about how good an opening is, and each would keep a core busy for seconds."""
    plans.OPENING_BUDGET = plans.BUDGET


@pytest.fixture(scope="session")
def new_database():
    """Make an empty database beside the one that DATABASE_URL names. With SQLite, no need."""
    url, made = os.environ.get("DATABASE_URL", ""), []

    def execute(statement):
        with psycopg.connect(url, autocommit=True) as server:
            server.execute(statement)

    def make():
        if url:
            made.append(f"wordlesite_test_{uuid.uuid4().hex}")
            execute(f"CREATE DATABASE {made[-1]}")
        return url and urlsplit(url)._replace(path=made[-1]).geturl()

    yield make
    for name in made:
        execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="session")
def new_site(tmp_path_factory, new_database, nyt, original, dictionary):
    """Make a site on a data folder that is empty, but for what is slow to make."""

    for lexicon, hard in product([nyt, original], [False, True]):
        Opening(Position(lexicon, Board(), hard, today())).search()
    model = Site(tmp_path_factory.mktemp("model"), DATABASE_URL="")
    model.shell("from wordlesite.hosting.startup import collect_static; collect_static()")

    def make(**options):
        options = {"DATABASE_URL": new_database(), **options}
        site = Site(tmp_path_factory.mktemp("site"), **options)
        if "program" not in options:  # another installation collects its own
            shutil.copytree(model.data / "static", site.data / "static", copy_function=os.link)
        return site.borrow_matrices(settings.MATRIX_DIR)

    return make


@pytest.fixture(scope="session")
def site(new_site):
    with new_site() as site:
        yield site.start("--workers", 2)
