"""Figures in words, for the page and the terminal alike."""


def percent(chance: float) -> str:
    """Never rounded to a 0% or a 100% that is not true."""
    if 0 < chance < 0.0001:
        return "<0.01%"
    if 0.999 < chance < 1 - 1e-12:
        return ">99.9%"
    decimals = 2 if 0 < chance < 0.001 else 1 if 0 < chance < 0.1 or 0.99 < chance <= 0.999 else 0
    return f"{chance:.{decimals}%}"


def figure(number: float, decimals: int = 0) -> str:
    """With commas between the thousands."""
    return f"{number:,.{decimals}f}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 'es' if noun.endswith('s') else 's'}"


def sentence(error: Exception) -> str:
    """Another program's message, on one line and with one stop."""
    text = " ".join(str(error).split())
    return text if text.endswith((".", "?", "!")) else f"{text}."


def whole_percent(chance: float) -> str:
    """For a dense table."""
    return (
        "–"
        if not chance
        else "<1%"
        if chance < 0.005
        else ">99%"
        if 0.995 <= chance < 1 - 1e-12
        else f"{chance:.0%}"
    )
