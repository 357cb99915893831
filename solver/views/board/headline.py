"""The line that says how the game stands. What a message has in a span is shown more quietly."""

from markupsafe import Markup

from solver.game.game import Game

from ..support.translated import gettext, ngettext, npgettext
from .panel import BoardPanel


def headline(game: Game, focus: BoardPanel) -> Markup:
    boards = game.boards
    if game.awaits_a_word:
        return gettext("Type row %(row)s’s word", row=game.blanks[0] + 1)
    if boards.won_at:
        # Translators: `count` is a number of guesses.
        return ngettext("Solved in %(count)s!", "Solved in %(count)s!", boards.won_at)
    if game.missed:
        # Translators: an instruction, to give that board's tiles their colours.
        return gettext("Colour board %(board)s", board=min(game.missed) + 1)
    if game.uncoloured or (focus.dead and focus.untouched):
        return gettext("Tap the colours")
    if game.lacks_given_rows:
        # Translators: some games begin with rows that are already played, or "given".
        return gettext(
            "Enter given row %(row)s of %(rows)s", row=len(game.played) + 1, rows=game.rules.given
        )
    if focus.dead and boards.only:
        return gettext("No word fits")
    if focus.dead:
        return gettext("No word fits board %(board)s", board=focus.number)
    if boards.over:
        return gettext("Out of guesses")
    return fitting(focus) if boards.only else _to_go(len(boards.unsolved), boards.guesses_left)


def fitting(panel: BoardPanel) -> Markup:
    """Say how many words fit a board."""
    likely, rare = panel.position.likely, panel.remaining - panel.position.likely
    if not likely:
        return ngettext("%(count)s rare word fits", "%(count)s rare words fit", rare)
    if panel.played and rare:
        # Translators: `count` is a number of words, and `rare` is such as "3 rare".
        return ngettext(
            "%(count)s likely, <span>and %(rare)s</span>",
            "%(count)s likely, <span>and %(rare)s</span>",
            likely,
            rare=npgettext("words", "%(count)s rare", "%(count)s rare", rare),
        )
    if panel.position.prior.has_rare:
        return ngettext(
            "%(count)s likely <span>word</span>", "%(count)s likely <span>words</span>", likely
        )
    return ngettext("%(count)s word fits", "%(count)s words fit", likely)


def _to_go(boards: int, guesses: int) -> Markup:
    # Translators: `guesses` is such as "5 guesses".
    return ngettext(
        "%(count)s board to go <span>with %(guesses)s left</span>",
        "%(count)s boards to go <span>with %(guesses)s left</span>",
        boards,
        guesses=ngettext("%(count)s guess", "%(count)s guesses", guesses),
    )
