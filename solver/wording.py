"""Figures in words, for the page and the terminal alike."""

CERTAIN = 1 - 1e-12  # A sum of chances this close to one differs from it only by rounding.


def percent(chance: float) -> str:
    """A chance, never rounded to a 0% or a 100% that is not true."""
    if chance <= 0 or chance >= CERTAIN:
        return f"{chance:.0%}"
    if chance < 0.0001:
        return "<0.01%"
    if chance < 0.001:
        return f"{chance:.2%}"
    if chance > 0.999:
        return ">99.9%"
    if chance < 0.0995 or chance > 0.99:
        return f"{chance:.1%}"
    return f"{chance:.0%}"


def is_worth_naming(chance: float) -> bool:
    """A smaller chance to win is no reason to play a word."""
    return chance >= 0.01


def a_percent(chance: float) -> str:
    """A chance with its article: "a 21%", or "an 86%"."""
    if 0 < chance < 0.0001:
        return "a tiny"
    text = percent(chance)
    return f"{'an' if text.startswith(('8', '11%', '18%')) else 'a'} {text}"


def whole_percent(chance: float) -> str:
    """A chance in few characters, for a dense table."""
    if not chance:
        return "–"
    if chance < 0.005:
        return "<1%"
    if 0.995 <= chance < CERTAIN:
        return ">99%"
    return f"{chance:.0%}"


def figure(number: float, decimals: int = 0) -> str:
    """A number with commas between its thousands."""
    return f"{number:,.{decimals}f}"


def counted(number: int, noun: str) -> str:
    """A number with its noun: "1 word", or "2 guesses"."""
    if number == 1:
        return f"1 {noun}"
    ending = "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{ending}"


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10)
    return f"{number:,}{ending or 'th'}"


def listed(items: list[str], last_word: str = "and") -> str:
    """Items as a sentence has them: "A", "A and B", or "A, B and C"."""
    return f" {last_word} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def words_fit(number: int, noun: str = "word") -> str:
    return f"{counted(number, noun)} {'fits' if number == 1 else 'fit'}"


def is_risky(win_chance: float) -> bool:
    """Whether the chance of losing is large enough for a player to hear of it."""
    return win_chance < 0.995


def colour_names(high_contrast: bool) -> tuple[str, str, str]:
    """The tiles' colours, as the player sees them."""
    return ("grey", "blue", "orange") if high_contrast else ("grey", "yellow", "green")


def sentence(error: Exception) -> str:
    """Another program's message, on one line and with one stop."""
    text = " ".join(str(error).split())
    return text if text.endswith((".", "?", "!")) else f"{text}."
