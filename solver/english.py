"""Wording for the admin, the commands and the log, which are not translated."""


def counted(number: int, noun: str) -> str:
    """A number with its noun: "1 word", or "2 guesses"."""
    if number == 1:
        return f"1 {noun}"
    ending = "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{ending}"


def sentence(error: Exception) -> str:
    """Another program's message, on one line and with one stop."""
    text = " ".join(str(error).split())
    return text if text.endswith((".", "?", "!")) else f"{text}."
