"""What is said of a finished practice game, and of two friends' games for the same words."""

from solver.engine.boards import Boards
from solver.engine.patterns import COLOUR_NAMES
from solver.language import gettext, ngettext
from solver.language.formats import listed
from solver.wording import colour_names


def spoken_colours() -> dict[str, str]:
    """Each colour's name for a player, by its name for the stylesheet."""
    return dict(zip(COLOUR_NAMES, colour_names(), strict=True))


def score(game: Boards) -> str:
    if game.over:
        return f"{game.won_at or 'X'}/{game.rules.guesses}"
    # Translators: this stands in the place of a score such as 3/6.
    return gettext("(given up)")


def solved_at(game: Boards) -> str:
    """Give the row at which each board was solved, with no letter."""
    return " ".join(f"[{board.won_at or 'X'}]" for board in game.as_seen.each)


def solved_in(guesses: int) -> str:
    # Translators: a heading. `count` is the number of guesses.
    return ngettext("Solved in %(count)s!", "Solved in %(count)s!", guesses)


def missed(words: list[str]) -> str:
    # Translators: a heading, which gives the hidden words that the player did not find.
    return ngettext("It was %(words)s", "They were %(words)s", len(words), words=listed(words))


def to_beat(rival: Boards) -> str:
    if rival.won_at and rival.only:
        # Translators: "it" is the hidden word, and `count` the number of guesses.
        return ngettext(
            "Your friend found it in %(count)s.", "Your friend found it in %(count)s.", rival.won_at
        )
    if rival.won_at:
        # Translators: "them" is the hidden words, and `guesses` a number that is at least 2.
        return gettext("Your friend found them all in %(guesses)s.", guesses=rival.won_at)
    if rival.only:
        # Translators: "it" is the hidden word.
        return gettext("Your friend did not find it.")
    # Translators: "them" is the hidden words.
    return gettext("Your friend did not find them all.")


def verdict(own: Boards, rival: Boards) -> str:
    if own.won_at and rival.won_at:
        return _by_guesses(own.won_at, rival.won_at)
    if rival.won:
        return gettext("Your friend wins this one.")
    if own.won and own.only:
        # Translators: "it" is the hidden word.
        return gettext("You win: your friend did not find it.")
    if own.won:
        return gettext("You win: your friend did not finish.")
    if own.only:
        return gettext("A draw: the word beat you both.")
    return gettext("A draw: neither of you finished.")


def _by_guesses(own: int, rival: int) -> str:
    if own < rival:
        return ngettext("You win by %(count)s guess.", "You win by %(count)s guesses.", rival - own)
    if own > rival:
        return ngettext(
            "Your friend wins by %(count)s guess.",
            "Your friend wins by %(count)s guesses.",
            own - rival,
        )
    # Translators: `count` is the number of guesses.
    return ngettext("A draw, in %(count)s each.", "A draw, in %(count)s each.", own)


def shared_heading(game: Boards, title: str) -> str:
    """The score is not translated, so the text can be pasted back in any language."""
    marked = score(game) + ("*" if game.rules.hard and game.over else "")
    if game.only:
        # Translators: a shared text's first line. Keep a space before `score`, which is like 3/6.
        return gettext("Wordlesite practice %(score)s", score=marked)
    # Translators: a shared text's first line, such as "Wordlesite practice, Quordle 7/9".
    return gettext("Wordlesite practice, %(game)s %(score)s", game=title, score=marked)


def invitation(game: Boards, link: str, *, is_an_answer: bool) -> str:
    if is_an_answer:
        # Translators: a shared text's last line. End with the link, after an ordinary space.
        return gettext("See both games: %(link)s", link=link)
    if game.only:
        # Translators: a shared text's last line. End with the link, after an ordinary space.
        return gettext("Try the same word: %(link)s", link=link)
    # Translators: a shared text's last line. End with the link, after an ordinary space.
    return gettext("Try the same words: %(link)s", link=link)
