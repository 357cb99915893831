import gc
import sys
from argparse import ArgumentParser
from typing import Any

import segno
from django.conf import settings
from django.core.management.base import CommandError

from solver.data import shipped
from solver.english import sentence
from solver.management import base
from solver.runtime import lexicons
from solver.wordlists import coverage
from solver.wordlists.sync import is_daily
from wordlesite.hosting import housekeeping, network, server
from wordlesite.hosting.startup import collect_static, warm_up

STARTING = "Starting. After an install or an upgrade, compiling can take a minute or more."
HOW_TO_FETCH = (
    "Run `wordlesite serve --sync` to fetch them now and daily, "
    "or switch on the daily fetch at /admin/, which is remembered."
)


class Command(base.Command):
    help = "Run the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host",
            default="127.0.0.1",
            help="0.0.0.0 serves the local network; default: %(default)s",
        )
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
        parser.add_argument(
            "--workers", type=int, default=server.DEFAULT_WORKERS, help="default: %(default)s"
        )
        parser.add_argument(
            "--sync", action="store_true", help="fetch past answers from the NYT, now and daily"
        )

    def handle(self, host: str, port: int, workers: int, sync: bool, **options: Any) -> None:
        settings.SYNC_DAILY |= sync
        if workers < 1:
            raise CommandError("--workers must be at least 1.")
        try:
            listener = server.listen(host, port)
        except (OSError, OverflowError) as error:
            raise CommandError(
                f"Cannot listen on {host}, port {port}: {sentence(error)} "
                "Try another --port or --host."
            ) from error
        collect_static()
        self.stdout.write(STARTING)
        self.stdout.flush()
        warm_up()
        self._tell_of_past_answers()
        self._announce(host, listener.getsockname()[1])
        gc.freeze()  # The collector would otherwise copy the shared objects into every worker.
        server.run(listener, workers, housekeeping.start)

    def _tell_of_past_answers(self) -> None:
        if stale := coverage.staleness():
            self.stdout.write(stale)
        if not is_daily():
            if stale:
                self.stdout.write(HOW_TO_FETCH)
        elif shipped.NYT in lexicons.every_list():
            self.stdout.write("Missing past answers will be fetched now, and then daily.")
        else:
            self.stdout.write(f"No past answers will be fetched: there is no list {shipped.NYT}.")

    def _announce(self, host: str, port: int) -> None:
        addresses = network.addresses(host)
        settings.ALLOWED_HOSTS += addresses + network.own_names(host)
        url = f"http://{addresses[0]}:{port}/"
        if settings.PUBLIC_URL:
            self.stdout.write(f"Serving {settings.PUBLIC_URL}")
            if settings.HTTPS:
                self.stdout.write("The address below is for your proxy: games need the one above.")
        elif addresses[0] not in network.LOOPBACK:
            self.stdout.write(
                "On a phone on the same network, scan this or open the address below."
            )
            unicode = (sys.stdout.encoding or "").lower().startswith("utf")
            segno.make(url, micro=False).terminal(sys.stdout, border=2, compact=unicode)
        if settings.HTTPS and settings.RATE_LIMIT and not settings.TRUSTED_PROXIES:
            self.stdout.write(
                "All visitors will share one rate limit, as they all seem to be your proxy. "
                "Set WORDLESITE_TRUSTED_PROXIES to its address to tell them apart."
            )
        self.stdout.write(f"Ready: {url}  (Ctrl-C stops it)")
        self.stdout.flush()
