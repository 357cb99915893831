from argparse import ArgumentParser
from typing import Any

from .. import solving
from ..terminal_game import TerminalGame


class Command(solving.Command):
    help = "Play a game in the terminal."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        self.add_refused(parser)

    def handle(self, **given: Any) -> None:
        rules, lexicon = self.rules(given), self.lexicon(self.content(given))
        game = TerminalGame(lexicon, rules, self.engine_options(given, lexicon), self.stdout.write)
        try:
            game.play()
        except (EOFError, KeyboardInterrupt):
            self.stdout.write("")
