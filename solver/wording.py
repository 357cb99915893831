"""Figures in words, for the page and the terminal alike."""

from solver.language import active, pgettext
from solver.language.formats import as_percent

CERTAIN = 1 - 1e-12  # A sum of chances this close to one differs from it only by rounding.


def percent(chance: float) -> str:
    """A chance, never rounded to a 0% or a 100% that is not true."""
    if chance <= 0 or chance >= CERTAIN:
        return as_percent(chance)
    if chance < 0.0001:
        return f"<{as_percent(0.0001, 2)}"
    if chance < 0.001:
        return as_percent(chance, 2)
    if chance > 0.999:
        return f">{as_percent(0.999, 1)}"
    if chance < 0.0995 or chance > 0.99:
        return as_percent(chance, 1)
    return as_percent(chance)


def is_worth_naming(chance: float) -> bool:
    """A smaller chance to win is no reason to play a word."""
    return chance >= 0.01


def whole_percent(chance: float) -> str:
    """A chance in few characters, for a dense table."""
    if not chance:
        return "–"
    if chance < 0.005:
        return f"<{as_percent(0.01)}"
    if 0.995 <= chance < CERTAIN:
        return f">{as_percent(0.99)}"
    return as_percent(chance)


def ordinal(number: int) -> str:
    """A place in a ranking. A language needs only the forms that Unicode's CLDR gives it."""
    match active().locale.ordinal_form(int(number)):
        case "one":
            return pgettext("ordinal: one", "%(number)sst", number=number)
        case "two":
            return pgettext("ordinal: two", "%(number)snd", number=number)
        case "few":
            return pgettext("ordinal: few", "%(number)srd", number=number)
    return pgettext("ordinal: other", "%(number)sth", number=number)


def is_risky(win_chance: float) -> bool:
    """Whether the chance of losing is large enough for a player to hear of it."""
    return win_chance < 0.995


def colour_names(high_contrast: bool = False) -> tuple[str, str, str]:
    """The tiles' colours, as the player sees them."""
    grey = pgettext("a tile is", "grey")
    if high_contrast:
        return grey, pgettext("a tile is", "blue"), pgettext("a tile is", "orange")
    return grey, pgettext("a tile is", "yellow"), pgettext("a tile is", "green")
