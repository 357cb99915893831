"""What to do about the lesson that a player meets most often, by that lesson's name."""

from solver.language import gettext_lazy

HABITS = {
    "used": gettext_lazy(
        "Pass over words that have been the answer before: they seldom come back."
    ),
    "cannot-win": gettext_lazy(
        "When few words are left, check that your guess fits every colour so far."
    ),
    "retested": gettext_lazy(
        "Try new letters and new places, rather than those you know to be wrong."
    ),
    "family": gettext_lazy(
        "When words differ in one place, play a word with several of those letters."
    ),
    "same-place": gettext_lazy("Move a yellow letter to a place that it has not tried."),
    "kept-greens": gettext_lazy(
        "While many words are left, use the greens’ places to try new letters."
    ),
    "doubled": gettext_lazy("Save double letters until you know that the letter is there."),
    "vowels": gettext_lazy(
        "Two vowels are enough for one guess: spend the rest on common consonants."
    ),
    "lumps": gettext_lazy(
        "With a few words left, check that each would give your guess other colours."
    ),
    "long-shot": gettext_lazy("Try the common letters before the rare ones."),
    # Translators: "Words" is the page of that name, as the navigation has it.
    "opening": gettext_lazy("Try a stronger first word: Words ranks them."),
    "untried": gettext_lazy(
        "Look for a letter that about half of the remaining words have, and try it."
    ),
    "less-likely": gettext_lazy("When several words fit, try the most everyday one first."),
    "separates": gettext_lazy("Pick the guess whose letters tell the remaining words apart."),
    "riskier": gettext_lazy(
        "When many words differ by one letter, test several of those letters at once."
    ),
    "sure-board": gettext_lazy(
        "When a board is down to one word, play it: its colours help on the others too."
    ),
    "solves-less": gettext_lazy(
        "Prefer a guess that could solve a board, since each answer takes a guess."
    ),
    "tells-less": gettext_lazy("Choose letters that are still untried, so that every board gains."),
    "spare-guesses": gettext_lazy(
        "Count the guesses that you can spare, and spend them on the hardest board."
    ),
    "slower": gettext_lazy(
        "Think a guess ahead: ask what you would play next for each likely answer."
    ),
}
