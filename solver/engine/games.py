"""The games that people know by name. A new one is one row of the table."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from solver.days import FIRST_PUZZLE
from solver.language import gettext

from .content import Pool
from .rules import WORDLE, Rules
from .types import InputError, quoted


class UnknownGameError(InputError):
    pass


@dataclass(frozen=True)
class NamedGame:
    name: str  # This is what links, commands and stored games call it, so it never changes.
    title: str
    word_list: str  # This is a slug. The list brings its language and spelling.
    rules: Rules
    heading: str  # This regular expression finds the words before the number in a shared result.
    palette: str = ""  # static/site.css has these colours.
    day_zero: date | None = None  # Puzzle 0 fell on this day, if that is known.
    length: int = 5

    def day_of(self, number: int) -> date | None:
        return self.day_zero and self.day_zero + timedelta(number)

    def number_on(self, day: date) -> int | None:
        return (day - self.day_zero).days if self.day_zero and day >= self.day_zero else None


def _english(boards: int, guesses: int, pool: Pool = Pool.ORIGINAL) -> Rules:
    return Rules(boards, guesses, past_answers=False, pool=pool)


def _sequence(boards: int, guesses: int) -> Rules:
    return replace(_english(boards, guesses), in_sequence=True)


def _rescue(boards: int, guesses: int, given: int) -> Rules:
    return replace(_english(boards, guesses), given=given)


_QUORDLE_ZERO, _TERMO_ZERO = date(2022, 1, 24), date(2022, 1, 2)

# fmt: off
_TABLE = (
    NamedGame("wordle", "Wordle", "nyt", WORDLE, "wordle", day_zero=FIRST_PUZZLE),
    NamedGame("dordle", "Dordle", "nyt", _english(2, 7, Pool.WIDER),
              "(daily )?dordle", "quordle", _QUORDLE_ZERO),
    NamedGame("quordle", "Quordle", "nyt", _english(4, 9),
              "(daily )?quordle", "quordle", _QUORDLE_ZERO),
    NamedGame("quordle-sequence", "Quordle Sequence", "nyt", _sequence(4, 10),
              "(daily )?(sequence quordle|quordle sequence)", "quordle", _QUORDLE_ZERO),
    NamedGame("quordle-rescue", "Quordle Rescue", "nyt", _rescue(4, 9, given=2),
              "(daily )?(rescue quordle|quordle rescue)|daily rescue", "quordle"),
    NamedGame("quordle-chill", "Quordle Chill", "nyt", _english(4, 12),
              "(daily )?(chill quordle|quordle chill)|daily chill", "quordle"),
    NamedGame("quordle-extreme", "Quordle Extreme", "nyt", _english(4, 8, Pool.RARER),
              "(daily )?(extreme quordle|quordle extreme)|daily extreme", "quordle"),
    NamedGame("octordle", "Octordle", "nyt", _english(8, 13),
              "(daily )?octordle", "quordle", _QUORDLE_ZERO),
    NamedGame("octordle-sequence", "Octordle Sequence", "nyt", _sequence(8, 15),
              "(daily )?(sequence octordle|octordle sequence)", "quordle", _QUORDLE_ZERO),
    NamedGame("octordle-rescue", "Octordle Rescue", "nyt", _rescue(8, 13, given=4),
              "(daily )?(rescue octordle|octordle rescue)", "quordle"),
    NamedGame("octordle-chill", "Octordle Chill", "nyt", _english(8, 16),
              "(daily )?(chill octordle|octordle chill)", "quordle"),
    NamedGame("termo", "Termo", "pt", Rules.of(1), r"term\.ooo|termo", "termo", _TERMO_ZERO),
    NamedGame("dueto", "Dueto", "pt", Rules.of(2), r"term\.ooo/2|dueto", "termo", _TERMO_ZERO),
    NamedGame("quarteto", "Quarteto", "pt", Rules.of(4),
              r"term\.ooo/4|quarteto", "termo", _TERMO_ZERO),
    NamedGame("palabra", "La palabra del día", "es", Rules.of(1),
              r"la palabra del d[ií]a|wordle \(es\)", day_zero=date(2022, 1, 6)),
    NamedGame("le-mot", "Le Mot", "fr", Rules.of(1),
              r"le mot( \(@wordlefr\))?", day_zero=date(2022, 1, 9)),
    NamedGame("woerdl", "Wördl", "de", Rules.of(1), "w(ö|oe)rdl", day_zero=FIRST_PUZZLE),
)
# fmt: on

GAMES = {game.name: game for game in _TABLE}
_BY_SET_UP = {(game.word_list, game.rules): game for game in _TABLE}


def named(name: str) -> NamedGame:
    if game := GAMES.get(name.strip().lower()):
        return game
    raise UnknownGameError(
        gettext(
            "There is no game %(name)s. The games are: %(games)s.",
            name=quoted(name),
            games=", ".join(GAMES),
        )
    )


def game_of(word_list: str, rules: Rules) -> NamedGame | None:
    """Return the game that has this list and these rules, in any mode."""
    return _BY_SET_UP.get((word_list, rules.with_mode(hard=False, past_answers=True)))


def usual_rules(word_list: str, plain: Rules) -> Rules:
    """Four boards and nine guesses on Quordle's list are a Quordle, and so draw from its pool."""
    alike = (
        game.rules for game in _TABLE if (game.word_list, game.rules.plain) == (word_list, plain)
    )
    return next((rules for rules in alike if not rules.has_a_twist), plain)


def name_for_rules(word_list: str, rules: Rules) -> str:
    """Return the game's name, if its rules say more than boards, guesses and mode can."""
    game = game_of(word_list, rules)
    return game.name if game and rules != rules.plain else ""
