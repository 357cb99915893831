"""Which game a kept game is of. Figures are only ever added up within one kind."""

from typing import NamedTuple, Self

from django.db.models import Count, Max, QuerySet

from solver.engine.games import GAMES, NamedGame
from solver.game.game import Game
from solver.game.screen import name_of
from solver.language import gettext, ngettext
from solver.models import KeptGame


class Kind(NamedTuple):
    """The fields are columns of a kept game. A custom game goes by the last three."""

    game: str
    word_list: str
    boards: int
    max_guesses: int

    @classmethod
    def of(cls, game: Game) -> Self:
        name = game.named.name if game.named else ""
        return cls(name, game.word_list, game.rules.boards, game.rules.guesses)

    @classmethod
    def of_named(cls, named: NamedGame) -> Self:
        return cls.of(Game(named.word_list, named.rules))

    @classmethod
    def of_kept(cls, kept: KeptGame) -> Self:
        return cls(kept.game, kept.word_list, kept.boards, kept.max_guesses)

    @property
    def key(self) -> str:
        """What an address calls it."""
        return self.game or f"{self.word_list}.{self.boards}.{self.max_guesses}"

    @property
    def title(self) -> str:
        if named := GAMES.get(self.game):
            return named.title
        # Translators: The name of a custom game, such as "Original: 2 boards, 7 guesses".
        return gettext(
            "%(word_list)s: %(boards)s, %(guesses)s",
            word_list=name_of(self.word_list) or self.word_list,
            boards=ngettext("%(count)s board", "%(count)s boards", self.boards),
            guesses=ngettext("%(count)s guess", "%(count)s guesses", self.max_guesses),
        )

    def among(self, games: QuerySet[KeptGame]) -> QuerySet[KeptGame]:
        return games.filter(**self._asdict())


def kinds_played(games: QuerySet[KeptGame]) -> dict[Kind, int]:
    """Count the games of each kind. The kind that was played last comes first."""
    rows = games.values_list(*Kind._fields).annotate(count=Count("id"), last=Max("id"))
    return {Kind(*columns): count for *columns, count, _ in rows.order_by("-last")}
