from typing import Any

from .. import solving
from ..terminal_game import TerminalGame


class Command(solving.Command):
    help = "Play a game in the terminal."

    def handle(self, **given: Any) -> None:
        options, rules = self.engine_options(given), self.rules(given)
        game = TerminalGame(self.lexicon(self.content(given)), rules, options, self.stdout.write)
        try:
            game.play()
        except (EOFError, KeyboardInterrupt):
            self.stdout.write("")
