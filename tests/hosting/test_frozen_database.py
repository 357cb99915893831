"""A PostgreSQL that keeps its sockets open and says nothing.

Other tests share the server, so it is a relay in front of it that is frozen.
"""

import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
import requests

from ..servers import free_port, running, wait_until

pytestmark = pytest.mark.cluster

RELAY = """
import asyncio, sys
async def pass_on(reader, writer):
    while data := await reader.read(65536):
        writer.write(data)
    writer.close()
async def connect(reader, writer):
    far_reader, far_writer = await asyncio.open_connection(*sys.argv[2:])
    await asyncio.gather(pass_on(reader, far_writer), pass_on(far_reader, writer))
async def relay():
    await (await asyncio.start_server(connect, "127.0.0.1", sys.argv[1])).serve_forever()
asyncio.run(relay())
"""
PATHS = ["/healthz", "/", "/api/v1/advice?strategy=bits"] * 10


def test_every_request_gets_a_503_and_the_site_recovers(new_site, new_database):
    def statuses():
        with ThreadPoolExecutor(len(PATHS)) as pool:
            replies = pool.map(lambda path: requests.get(site.url + path, timeout=20), PATHS)
            return {reply.status_code for reply in replies}

    url, port = urlsplit(new_database()), free_port()
    address = url.netloc.rpartition("@")[2]
    site = new_site(DATABASE_URL=url.geturl().replace(address, f"127.0.0.1:{port}"))
    command = sys.executable, "-c", RELAY, port, url.hostname, url.port or 5432
    with running(port, *command) as relay, site.start("--workers", 1):
        assert statuses() == {200}  # This leaves the threads with open connections.
        relay.send_signal(signal.SIGSTOP)
        try:
            assert statuses() == {503}
        finally:
            relay.send_signal(signal.SIGCONT)
        wait_until(lambda: statuses() == {200})
    assert "Traceback" not in site.log.read_text()
