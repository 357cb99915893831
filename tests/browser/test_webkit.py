"""Most phones run WebKit, so one whole game is played in it."""

from .. import oracle
from .webkit import ENTER, ESCAPE, WINDOW, button

ANSWER = "gizmo"
COLOURS = ["grey", "yellow", "green"]
SETTLED = '#advice:not([aria-busy="true"])'


def tile(row, place):
    return f"((//*[@data-row])[{row + 1}]//*[@data-tile])[{place + 1}]"


def add_guess(webkit, row, word):
    """The first guess goes in by the button, and the others by Enter."""
    if row == 0:
        webkit.type("#guess", word)
        webkit.click(button("Add guess"))
    else:
        webkit.type("#guess", word + ENTER)
    webkit.find(tile(row, 0))
    webkit.find(SETTLED)


def colour_row(webkit, row, digits):
    for place, digit in enumerate(digits):
        shown = COLOURS.index(webkit.attribute(tile(row, place), "data-colour"))
        for taps in range(1, (int(digit) - shown) % 3 + 1):
            webkit.click(tile(row, place))
            webkit.find(f'{tile(row, place)}[@data-colour="{COLOURS[(shown + taps) % 3]}"]')
    webkit.find(SETTLED)


def test_a_whole_game_by_the_best_play(webkit, site):
    webkit.open()
    assert webkit.run("return innerWidth") == WINDOW["width"]
    rows = []
    for row in range(6):
        remaining = site.advice(rows=",".join(rows), strategy="bits")["remaining"]
        assert webkit.attribute("[data-remaining]", "data-remaining") == str(remaining)
        word = webkit.attribute("[data-best]", "data-best")
        digits = oracle.digits(word, ANSWER)
        add_guess(webkit, row, word)
        colour_row(webkit, row, digits)
        rows.append(f"{word}:{digits}")
        if word == ANSWER:
            break
    webkit.find(f'(//h1 | //h2 | //h3)[contains(., "Solved in {len(rows)}")]')


def test_the_options_open_apply_and_close(webkit):
    webkit.open()
    for close in (
        lambda: webkit.click('[aria-label="Close options"]'),
        lambda: webkit.type("#hard", ESCAPE),
    ):
        webkit.click('[value="options"]')
        webkit.click("dialog[open] #hard")
        webkit.find(SETTLED)
        hard = webkit.run("return document.getElementById('hard').checked")
        assert (
            "hard mode" in webkit.run("return document.querySelector('.mode').innerText")
        ) == hard
        close()
        webkit.find("dialog:not([open])")
