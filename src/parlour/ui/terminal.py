"""Making the standard streams safe on any console."""

import io
import sys


def tolerate_any_text() -> None:
    """A character that a stream cannot hold becomes `?`, not a crash."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def can_show_suits() -> bool:
    try:
        "♣♦♥♠╭░".encode(sys.stdout.encoding or "ascii")
    except (UnicodeEncodeError, LookupError):
        return False
    return True
