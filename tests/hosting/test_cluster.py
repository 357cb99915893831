"""Two instances behind the documented nginx configuration, on PostgreSQL and Redis.

Run with `make test-cluster`, which needs nginx, redis-server, openssl and a DATABASE_URL.
"""

import re
import subprocess
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
import redis
import requests
from playwright.sync_api import expect

from solver.days import today
from solver.engine.position import Position
from solver.engine.search.plans import plan_name

from ..browser.conftest import running_chromium
from ..browser.phone import Phone
from ..helpers import board
from ..servers import ROOT, free_port, running, wait_until

pytestmark = pytest.mark.cluster

NGINX = """
daemon off; pid {folder}/nginx.pid; error_log {folder}/error.log; events {{}}
http {{
    log_format upstreams "$uri $upstream_addr"; access_log {folder}/access.log upstreams;
    {site}
}}
"""


def nginx_configuration(folder, port, sites):
    """The documented file, with only what its first line says to change."""
    certificate = (
        f"req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout {folder}/privkey.pem"
    )
    subprocess.run(
        ["openssl", *certificate.split(), "-out", folder / "fullchain.pem"],
        check=True,
        capture_output=True,
    )
    text = (ROOT / "deploy" / "nginx.conf").read_text()
    for documented, ours in {
        ":8001 ": f":{sites[0].port} ",
        ":8002 ": f":{sites[1].port} ",
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/wordlesite": str(folder),
    }.items():
        assert documented in text
        text = text.replace(documented, ours)
    (folder / "nginx.conf").write_text(NGINX.format(folder=folder, site=text))
    return folder / "nginx.conf"


@pytest.fixture(scope="module")
def cluster(new_site, new_database, tmp_path_factory):
    folder, port, redis_port = tmp_path_factory.mktemp("cluster"), free_port(), free_port()
    variables = {
        "WORDLESITE_URL": f"https://localhost:{port}",
        "WORDLESITE_TRUSTED_PROXIES": "127.0.0.1",
        "DATABASE_URL": new_database(),
        "CACHE_URL": f"redis://127.0.0.1:{redis_port}/0",
        "DJANGO_SUPERUSER_PASSWORD": "a long phrase",
    }
    assert variables["DATABASE_URL"], "set DATABASE_URL"
    with ExitStack() as stack:
        options = ["--bind", "127.0.0.1", "--port", redis_port, "--save", ""]
        cache = stack.enter_context(running(redis_port, "redis-server", *options))
        sites = [stack.enter_context(new_site(**variables)) for _ in range(2)]
        for site in sites:  # at once, on an empty database
            site.launch("serve", "--port", 0, "--workers", 1)
        for site in sites:
            site.wait_until_ready()
        sites[0].run("createsuperuser", "--noinput", "--username=owner", "--email=")
        stack.enter_context(running(port, "nginx", "-c", nginx_configuration(folder, port, sites)))
        yield SimpleNamespace(
            url=variables["WORDLESITE_URL"],
            sites=sites,
            folder=folder,
            cache=cache,
            redis_port=redis_port,
        )


@pytest.fixture(scope="module")
def browser():
    with running_chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser, cluster):
    phone = Phone(browser, cluster.url, ignore_https_errors=True)
    yield phone
    phone.context.close()


def test_a_game_alternates_between_the_instances(phone, cluster):
    phone.choose("Strategy", "bits").play("slate:01000", "broil:00101", "lolly:02222")
    assert phone.stored_rows == phone.stored_rows == phone.rows
    assert phone.remaining == 9
    upstreams = re.findall(r"^/play \S+:(\d+)$", (cluster.folder / "access.log").read_text(), re.M)
    assert set(map(int, upstreams)) == {site.port for site in cluster.sites}


def test_an_admins_edit_reaches_both_and_each_builds_its_own_matrix(phone, cluster):
    page, before = phone.page, [set(site.data.glob("matrices/*.matrix")) for site in cluster.sites]
    page.goto("/admin/solver/wordlist/")
    page.get_by_label("Username").fill("owner")
    page.get_by_label("Password").fill("a long phrase")
    page.get_by_role("button", name="Log in").click()
    page.get_by_role("link", name="Original Wordle").click()
    page.get_by_role("link", name="Add or remove a few words").click()
    page.get_by_label("Add as answers").fill("gizmo")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Confirm").click()
    expect(page.locator(".messagelist")).to_contain_text("Answers added: 1")
    for site, files in zip(cluster.sites, before, strict=True):
        wait_until(lambda: site.advice(list="original", strategy="bits")["remaining"] == 2316)  # noqa: B023
        assert set(site.data.glob("matrices/*.matrix")) - files


def test_presses_get_past_a_hung_instance(phone, cluster):
    """The page shows a failure, and never the row, if nginx waits longer than it does."""
    [hung] = cluster.sites[0].workers
    hung.suspend()
    try:
        for word in ("crane", "moist", "build"):
            phone.type(word).settle()
        assert phone.stored_rows == ["crane:00000", "moist:00000", "build:00000"]
    finally:
        hung.resume()


@pytest.mark.filterwarnings("ignore:Unverified HTTPS")
def test_a_press_that_is_slow_on_both_instances_fails_nobody_else(cluster):
    workers = [worker for site in cluster.sites for worker in site.workers]
    for worker in workers:
        worker.suspend()
    try:
        assert requests.post(f"{cluster.url}/play", verify=False).status_code == 504
    finally:
        for worker in workers:
            worker.resume()
    assert requests.get(cluster.url, verify=False).status_code == 200


def test_plans_are_shared_through_redis_and_advice_goes_on_without_it(cluster, nyt):
    # Other plans can arrive meanwhile, from requests that a hung instance had been holding.
    name = plan_name(Position(nyt, board("adieu:01000"), day=today()))
    with redis.Redis("127.0.0.1", cluster.redis_port) as client:
        client.flushall()
        plans = [site.advice(rows="adieu:01000")["best"] for site in cluster.sites]
        assert plans[0] == plans[1]
        assert len(client.keys(f"*{name}")) == 1
    cluster.cache.kill()
    cluster.cache.wait()
    for site in cluster.sites:
        assert site.advice(rows="adieu:01000")["best"] == plans[0]
        assert "Going without Redis" in site.log.read_text()
