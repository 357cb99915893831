"""The production server: gunicorn, or waitress where gunicorn does not run."""

import socket
import sys
from collections.abc import Callable

from django.core.wsgi import get_wsgi_application
from django.db import connections

from solver.runtime.cores import CORES

from .limits import LOGIN_PLACES, MAX_UPLOAD

DEFAULT_WORKERS = min(len(CORES), 4)
WAITRESS_THREADS = 15 + LOGIN_PLACES


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server(
        (host, port), family=family, backlog=2048, dualstack_ipv6=host == "::"
    )


def run(listener: socket.socket, workers: int, on_worker_start: Callable[[], None]) -> None:
    if sys.platform == "win32":
        run_waitress(listener, on_worker_start)
    else:
        run_gunicorn(listener, workers, on_worker_start)


def run_waitress(listener: socket.socket, on_worker_start: Callable[[], None]) -> None:
    import waitress

    application = get_wsgi_application()
    on_worker_start()
    waitress.serve(
        application,
        sockets=[listener],
        threads=WAITRESS_THREADS,
        clear_untrusted_proxy_headers=False,
        # waitress gathers requests itself, but lets 100 silent connections fill it for minutes.
        connection_limit=500,
        channel_timeout=8,
        cleanup_interval=2,
        inbuf_overflow=MAX_UPLOAD,  # Past this it would put an upload in a temporary file.
    )


def run_gunicorn(
    listener: socket.socket, workers: int, on_worker_start: Callable[[], None]
) -> None:
    from gunicorn.app.base import BaseApplication

    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": "wordlesite.hosting.worker.Worker",
        "keepalive": 30,
        "graceful_timeout": 3,
        "preload_app": True,  # workers share the lexicons and compiled code loaded before the fork
        "forwarded_allow_ips": "",  # middleware.forwarded decides whom to believe
        "control_socket_disable": True,
        "loglevel": "warning",
        "post_worker_init": lambda _: on_worker_start(),
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> object:
            return get_wsgi_application()

    connections.close_all()  # a connection must not cross a fork
    Server().run()
