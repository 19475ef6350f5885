"""The errors that reach users as one message, never as a traceback."""

from collections.abc import Iterable


class NixBenchError(Exception):
    """Nothing could be measured. The message names the file, the cause and the remedy."""


class InputError(NixBenchError):
    """A file or an argument that the user gave is wrong."""


class SetupError(NixBenchError):
    """Nix, the lib, the sandbox or another part of this machine is missing or broken."""


class Cancelled(Exception):
    """The work was stopped from outside, and its processes are dead."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence to append to an error: the closest known word, or all of them if they are few."""
    import difflib

    by_folded = {name.casefold(): name for name in known}
    if close := difflib.get_close_matches(word.casefold(), by_folded, n=1):
        return f" Did you mean '{by_folded[close[0]]}'?"
    if 0 < len(by_folded) <= 20:
        return f" Choose from: {', '.join(sorted(by_folded.values()))}."
    return ""
