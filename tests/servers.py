"""Real `wordlesite` processes, for the tests and the benchmarks."""

import contextlib
import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path
from urllib.parse import urlencode

import psutil

ROOT = Path(__file__).resolve().parent.parent
MANAGE = [sys.executable, str(ROOT / "manage.py")]
START_LIMIT = 120


class Site:
    """A data folder, with commands to run on it and a server to start on it."""

    def __init__(self, folder, program=MANAGE, **variables):
        self.folder, self.program = Path(folder), program
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data = self.folder / "data"
        self.log = self.folder / "server.log"
        self.variables = {**os.environ, "WORDLESITE_DATA_DIR": str(self.data), **variables}
        self.process, self.port = None, 0

    def borrow_matrices(self, folder):
        link_matrices(folder, self.data / "matrices")
        return self

    def run(self, *arguments, **options):
        command = [*self.program, *map(str, arguments)]
        options = {"capture_output": True, "text": True, "timeout": 300, **options}
        return subprocess.run(command, env=self.variables, cwd=self.folder, **options)

    def shell(self, code):
        result = self.run("shell", "--verbosity=0", "--command", code)
        assert result.returncode == 0, result.stderr
        return result.stdout.strip()

    def launch(self, *arguments):
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*self.program, *map(str, arguments)],
                env=self.variables,
                cwd=self.folder,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def start(self, *arguments):
        self.launch("serve", "--port", self.port, *arguments)
        return self.wait_until_ready()

    def wait_until_ready(self):
        deadline = time.monotonic() + START_LIMIT
        while not (ready := re.search(r"Ready: \S+:(\d+)/", self.log.read_text())):
            assert self.process.poll() is None, self.log.read_text()
            assert time.monotonic() < deadline, self.log.read_text()
            time.sleep(0.02)
        self.port = int(ready[1])
        self.get("/healthz")
        return self

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def workers(self):
        return psutil.Process(self.process.pid).children()

    def get(self, path):
        with urllib.request.urlopen(self.url + path, timeout=60) as response:
            return response.read().decode()

    def advice(self, **query):
        return json.loads(self.get(f"/api/v1/advice?{urlencode(query)}"))

    def stop(self):
        if self.process:
            family = self.workers if self.process.poll() is None else []
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            wait_until(lambda: not any(map(_alive, family)))
            self.process = None

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()


def link_matrices(source, target):
    """Lend matrices and openings. Symbolic links, unlike hard ones, can cross file systems."""
    target.mkdir(parents=True, exist_ok=True)
    for path in [*source.glob("*.matrix"), *source.glob("*.json")]:
        with contextlib.suppress(FileExistsError):
            (target / path.name).symlink_to(path)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextlib.contextmanager
def running(port, *command):
    with subprocess.Popen(map(str, command), stdout=subprocess.DEVNULL) as process:
        try:
            wait_until(lambda: listening(port))
            yield process
        finally:
            process.terminate()


def _alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1
    except psutil.NoSuchProcess:
        return False


def wait_until(condition, limit=60):
    deadline = time.monotonic() + limit
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return result
