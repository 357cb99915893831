"""The `wordlesite` console script. Until it can catch Ctrl-C, it imports nothing slow."""

import os
import signal
import sys
from typing import Any

INTERRUPTED = 130

USAGE = """\
usage: wordlesite COMMAND [--help]

  serve             run the site
  advise            say what fits a board and what to play next
  solve             play a game in the terminal
  find              list the words that fit a pattern, such as _ra_e
  read_screenshot   read a game's rows from a picture
  replay            play every answer, and count the guesses
  openers           rank the best starting words
  import_words      create a word list, or replace its words
  export_words      print a word list
  export_list       write the whole of a list to one file
  import_list       create or replace a list from such a file
  delete_list       delete a list
  import_answers    add past answers from a file
  sync_answers      fetch missing past answers from the NYT
  backup, restore   everything stored, in one file
  createsuperuser   make an account for the admin

`wordlesite help` lists Django's own commands too."""


def main() -> None:
    arguments = sys.argv[1:]
    if arguments in ([], ["-h"], ["--help"]):
        print(USAGE)
        return
    interrupts = _watch_for_ctrl_c()
    try:
        from wordlesite import commands

        commands.run(arguments)
    except SystemExit:
        raise
    except BaseException:
        if not interrupts:
            raise
        sys.exit(INTERRUPTED)  # An import or the compiler may have turned it into another error.


def _watch_for_ctrl_c() -> list[int]:
    """Return a list that gains an item for each Ctrl-C."""
    interrupts: list[int] = []

    def interrupt(number: int, frame: Any) -> None:
        interrupts.append(number)
        raise KeyboardInterrupt

    def leave_if_interrupted(lost: Any) -> None:
        """In a finaliser or a callback from the compiler, Python would print it and carry on."""
        if interrupts:
            os._exit(INTERRUPTED)
        sys.__unraisablehook__(lost)

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)
        sys.unraisablehook = leave_if_interrupted
    return interrupts
