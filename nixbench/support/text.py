"""Text for people. What an agent or a candidate controls is made safe to show."""

import re
from collections.abc import Callable

Say = Callable[[str], None]
"""Tells the user something, on the side."""

# Controls other than tab and newline, bidirectional overrides, and lone surrogates.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def silent(message: str) -> None:
    """The `Say` that tells nobody."""


def printable(text: str) -> str:
    """`text` with terminal escapes and undecodable bytes spelt out, so that it stays text."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 3] + "..."


def one_line(text: str, limit: int | None = None) -> str:
    line = printable(" ".join(text.split()))
    return shorten(line, limit) if limit else line


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
