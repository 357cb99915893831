import json
import os
import re
import subprocess
import sys

import pytest
import requests

from ..servers import ROOT, Site

pytestmark = pytest.mark.sqlite_is_enough

WAITRESS = """
from wordlesite import cli
from wordlesite.hosting import server
server.run = lambda listener, workers, on_start: server.run_waitress(listener, on_start)
cli.main()
"""


def check_serves(site):
    page = site.get("/")
    assert 'data-remaining="14855"' in page
    assert "--green" in site.get(re.search(r"/static/site\.\w+\.css", page)[0])


def test_a_first_start_builds_everything_and_a_cut_matrix_is_rebuilt_while_serving(tmp_path):
    with Site(tmp_path, DATABASE_URL="").start("--workers", 2) as site:
        assert "Building the matrix for nyt" in site.log.read_text()
        assert (site.data / "secret-key").stat().st_mode & 0o077 == 0
        check_serves(site)
        smallest = min(site.data.glob("matrices/*.matrix"), key=lambda path: path.stat().st_size)
        os.truncate(smallest, 100)
        advice = site.advice(list="original", rows="geese:00022")
        assert advice["remaining"] == 37


def test_an_installed_app_keeps_its_identity(site):
    """With no id, as in release 2, a browser knew the app by its start address."""
    assert 'rel="manifest" href="/static/site.webmanifest"' in site.get("/")
    manifest = json.loads(site.get("/static/site.webmanifest"))
    assert manifest["id"] == manifest["start_url"] == "/"


def test_a_port_in_use_is_explained(site):
    result = site.run("serve", "--port", site.port)
    assert result.returncode != 0
    assert "Try another --port" in result.stderr


def from_wheel(folder):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    return next(folder.glob("*.whl"))


def test_it_serves_when_installed_outside_the_checkout_and_with_waitress(new_site, tmp_path):
    target = tmp_path / "installed"
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--target"]
    subprocess.run([*pip, target, from_wheel(tmp_path)], check=True, capture_output=True)
    with new_site(program=[str(target / "bin" / "wordlesite")], PYTHONPATH=str(target)) as site:
        asset_dir = site.shell("from django.conf import settings; print(settings.ASSET_DIR)")
        assert asset_dir == str(target / "wordlesite")
        site.program = [sys.executable, "-c", WAITRESS]
        check_serves(site.start())
        page = requests.get(f"{site.url}/about", headers={"Accept-Language": "de"}).text
        assert "Sprache:" in page
