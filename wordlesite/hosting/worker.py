"""gunicorn's threaded worker, changed so that a stalled client never holds a thread or the loop.

Stock gunicorn gives a connection to a thread at once, where it may wait for the client for ever.
Here the worker's own loop gathers each request first, and sees closing connections out. No
hook of gunicorn's can do that, so this uses its insides, and pyproject.toml bounds its version.
"""

import re
import selectors
import socket
import time
from bisect import insort
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any

from gunicorn.workers.gthread import TConn, ThreadWorker

from .limits import LOGIN_PLACES, MAX_BODY, upload_to

PATIENCE = 8  # seconds for a request to arrive, or for any progress of an upload or a reply
LONGEST_LINGER = 60  # seconds for which a refused upload may go on arriving
LONGEST_HEAD = 64_000  # bytes
CHUNK = 1 << 16
END_OF_HEAD = b"\r\n\r\n"
ASKS_TO_GO_ON = re.compile(rb"\r\nexpect:[ \t]*100-continue", re.IGNORECASE)
BODY_LENGTH = re.compile(rb"\r\ncontent-length:[ \t]*(\d{1,18})", re.IGNORECASE)

# Threads, by how a request starts. A crowd that waits for a search can fill only its own kind's.
# deploy/nginx.conf gives the same routes longer to answer.
POOLS = {
    (b"GET /best", b"GET /?", b"GET /idea", b"GET /practice"): 7,
    (b"GET /api/",): 3,
    (
        b"GET /r/",
        b"GET /review",
        b"GET /explain",
        b"GET /openers",
        b"GET /words/",  # One word's page ranks it as a start. Find, at /words, stays with taps.
        b"GET /progress?wait",
    ): 3,
    (b"POST /admin/solver/",): 2,
    # One more thread refuses those that find no place.
    (b"POST /admin/login/", b"POST /progress/code"): LOGIN_PLACES + 1,
    (b"POST /screenshot",): 2,  # Each holds a whole picture.
    # Each of these holds a whole chat, or a whole history.
    (b"POST /progress/import", b"POST /progress/keep", b"POST /join/"): 2,
    (b"",): 4,
}


def is_ready(data: bytes) -> bool:
    """Tell whether a request is all there. A large one is ready by its head, to be refused fast."""
    head, ended, body = data.partition(END_OF_HEAD)
    if not ended:
        return False
    length = int(match[1]) if (match := BODY_LENGTH.search(head)) else 0
    upload = head.startswith(b"POST ") and upload_to(head[5:100].decode("latin-1"))
    if upload and length <= upload.most:  # A file must be well on its way.
        return len(body) >= min(length, MAX_BODY)
    return len(body) >= length or length > MAX_BODY


class Worker(ThreadWorker):  # type: ignore[misc]
    def init_process(self) -> None:
        self._pools = {kind: ThreadPoolExecutor(threads) for kind, threads in POOLS.items()}
        super().init_process()

    def handle_quit(self, *signal: Any) -> None:
        for pool in self._pools.values():
            pool.shutdown(wait=False, cancel_futures=True)
        super().handle_quit(*signal)

    def enqueue_req(self, conn: TConn) -> None:
        """gunicorn calls this for a new connection, and for an idle one that has more to say."""
        conn.init()
        conn.sock.setblocking(False)
        self._gather(conn, deadline=time.monotonic() + PATIENCE)

    def _dispatch(self, conn: TConn, request: bytes) -> None:
        pool = self._pools[next(kind for kind in POOLS if request.startswith(kind))]
        handled = pool.submit(self.handle, conn)
        handled.add_done_callback(partial(self.method_queue.defer, self.finish_request, conn))

    def _gather(self, conn: TConn, deadline: float) -> None:
        received = _receive(conn.sock)
        request = conn.parser.unreader.take_buffered() + (received or b"")
        conn.parser.unreader.unread(request)
        if is_ready(request):
            self._dispatch(conn, request)
        elif received == b"" or len(request) > LONGEST_HEAD + MAX_BODY:
            self._close(conn)
        else:
            if received and request.endswith(END_OF_HEAD) and ASKS_TO_GO_ON.search(request):
                with suppress(OSError):
                    conn.sock.send(b"HTTP/1.1 100 Continue" + END_OF_HEAD)
            self._park(conn, deadline, lambda: self._gather(conn, deadline))

    def handle_request(self, req: Any, conn: TConn) -> bool:
        """Only a large upload, or a large reply, can still have to wait for the client."""
        conn.sock.settimeout(PATIENCE)
        headers = dict(req.headers)
        if "TRANSFER-ENCODING" in headers or int(headers.get("CONTENT-LENGTH", 0)) > MAX_BODY:
            req.force_close()  # Keeping the connection would mean waiting for an unread body.
        with suppress(TimeoutError):
            return bool(super().handle_request(req, conn))
        return False

    def finish_request(self, conn: TConn, finished: Future[bool]) -> None:
        if finished.cancelled() or finished.exception() or finished.result():
            super().finish_request(conn, finished)
            return
        with suppress(OSError):
            conn.sock.setblocking(False)
            conn.sock.shutdown(socket.SHUT_WR)
        self._see_out(conn, latest=time.monotonic() + LONGEST_LINGER)

    def _see_out(self, conn: TConn, latest: float) -> None:
        """Drop what the client is still sending. Closing on it would lose the reply."""
        if _receive(conn.sock) == b"" or time.monotonic() > latest:
            self._close(conn)
        else:
            deadline = min(time.monotonic() + PATIENCE, latest)
            self._park(conn, deadline, lambda: self._see_out(conn, latest))

    def _park(self, conn: TConn, deadline: float, when_readable: Callable[[], None]) -> None:
        """gunicorn closes a pending connection at its deadline, going by their order."""

        def wake(_: object) -> None:
            self.poller.unregister(conn.sock)
            self.pending_conns.remove(conn)
            when_readable()

        conn.timeout = deadline
        insort(self.pending_conns, conn, key=lambda pending: pending.timeout)
        self.poller.register(conn.sock, selectors.EVENT_READ, wake)

    def _close(self, conn: TConn) -> None:
        self.nr_conns -= 1
        conn.close()


def _receive(sock: socket.socket) -> bytes | None:
    """Return what has arrived: None if nothing yet, and no bytes if the client has gone."""
    try:
        return sock.recv(CHUNK)
    except BlockingIOError:
        return None
    except OSError:
        return b""
