import gc
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from wordlesite import server
from wordlesite.startup import collect_static

from ... import housekeeping, lexicons
from ...engine.board import Board
from ...engine.position import Position
from ...engine.search.planner import Planner
from .. import base


class Command(base.Command):
    help = "Run the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
        parser.add_argument(
            "--workers", type=int, default=server.default_workers(), help="default: %(default)s"
        )

    def handle(self, host: str, port: int, workers: int, **options: Any) -> None:
        if workers < 1:
            raise CommandError("--workers must be at least 1.")
        try:
            listener = server.listen(host, port)
        except (OSError, OverflowError) as error:
            raise CommandError(
                f"Cannot listen on {host}, port {port}: {error}. Try another --port or --host."
            ) from error
        collect_static()
        self._warm_up()
        self.stdout.write(f"Ready: http://{host}:{listener.getsockname()[1]}/  (Ctrl-C stops it)")
        self.stdout.flush()
        gc.freeze()  # or the collector would copy the shared objects into every worker
        server.run(listener, workers, housekeeping.start)

    def _warm_up(self) -> None:
        for listing in lexicons.every_list().values():
            with base.progress_bar(f"Building the matrix for {listing.slug}", "words") as progress:
                lexicon = lexicons.build_now(listing, progress)
        self.stdout.write("Loading the look-ahead. The first time, it takes a while to compile.")
        self.stdout.flush()
        Planner(Position(lexicon, Board()), budget=0).load()  # one compilation serves every list
