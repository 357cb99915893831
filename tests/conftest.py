import gc
import io
import os
import shutil
import sys
import uuid
from urllib.parse import urlsplit

import hypothesis
import psycopg
import pytest
from django.conf import settings
from django.core.management import call_command
from django.utils import translation
from filelock import FileLock

from solver import language
from solver.engine.search import plans
from wordlesite.hosting import startup

from . import prepared
from .helpers import shipped_lexicon
from .player import Player
from .servers import ROOT, Site, link_matrices

DATABASE_FIXTURES = {"db", "transactional_db", "new_database"}
QUICKLY = [sys.executable, "-m", "tests.manage_quickly"]
PREPARE_THE_MODEL = """
from django.db import connection
from wordlesite.hosting.startup import collect_static
collect_static()
Secret.objects.all().delete()  # Each site stores a key of its own.
connection.close()
"""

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


def pytest_itemcollected(item):
    """Mark the tests that `make test-cluster` runs on PostgreSQL."""
    uses_one = DATABASE_FIXTURES & set(item.fixturenames) or item.get_closest_marker("django_db")
    if uses_one and not item.get_closest_marker("sqlite_is_enough"):
        item.add_marker("postgres")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Hand out the slow files first, so that the processes finish together on the quick ones."""
    with_servers = {item.path for item in items if "new_site" in item.fixturenames}
    in_browser = {path for path in with_servers if path.parent.name == "browser"}
    items.sort(key=lambda item: (item.path not in in_browser, item.path not in with_servers))


def pytest_collection_finish():
    """As in `serve`. Otherwise looking for garbage takes a tenth of the time of a view's test."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(scope="session")
def matrices():
    link_matrices(prepared.matrices(), settings.MATRIX_DIR)


@pytest.fixture(scope="session")
def openings():
    link_matrices(prepared.matrices_and_openings(), settings.MATRIX_DIR)


@pytest.fixture(scope="session")
def nyt(matrices):
    return shipped_lexicon("nyt")


@pytest.fixture(scope="session")
def original(matrices):
    return shipped_lexicon("original")


@pytest.fixture(scope="session")
def dictionary(matrices):
    return shipped_lexicon("dictionary")


@pytest.fixture
def lists_loaded(db, openings):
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


@pytest.fixture(autouse=True)
def _in_english():
    """A request leaves its language active."""
    translation.deactivate()
    language.activate(language.ENGLISH)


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
def model_data(tmp_path_factory, worker_id):
    """A data folder with static files and a migrated database, made once for all processes."""
    own = tmp_path_factory.getbasetemp()
    model = Site((own if worker_id == "master" else own.parent) / "model", DATABASE_URL="")
    with FileLock(model.folder / "lock"):
        if not (model.data / "static").exists():
            model.shell(PREPARE_THE_MODEL)
    return model.data


@pytest.fixture(scope="session")
def new_site(tmp_path_factory, new_database, model_data):
    """Make a site on a data folder that is empty, but for what is slow to make."""
    matrices = prepared.matrices_and_openings()

    def make(migrated=True, **options):
        defaults = {"DATABASE_URL": new_database(), "program": QUICKLY, "PYTHONPATH": str(ROOT)}
        site = Site(tmp_path_factory.mktemp("site"), **defaults | options)
        site.borrow_matrices(matrices)
        if "program" not in options:  # Another installation must make its own.
            shutil.copytree(model_data / "static", site.data / "static", copy_function=os.link)
            if migrated:
                shutil.copy(model_data / "wordlesite.sqlite3", site.data)
        return site

    return make


@pytest.fixture(scope="session")
def site(new_site):
    with new_site() as site:
        yield site.start("--workers", 2)
