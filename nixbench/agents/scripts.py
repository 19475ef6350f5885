"""The user's own files that a command runs, and whether the agent will be able to see them."""

import os
import re
import shlex
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from nixbench.agents.isolation.allow_list import PROFILE as ALLOW_LIST
from nixbench.agents.isolation.hiding import within
from nixbench.sandbox.bubblewrap import is_system_path
from nixbench.support.errors import InputError
from nixbench.support.layout import data_root
from nixbench.support.text import Say

_INTERPRETER = re.compile(r"(ba|da|z)?sh|python[\d.]*|node|bun|deno|perl|ruby|env|exec")
_WORD = re.compile(r"""\s*((?:[^\s'"\\;&|<>()]|\\.|'[^']*'|"(?:[^"\\]|\\.)*")+)""")
_ASSIGNMENT = re.compile(r"\w+=.*", re.DOTALL)


@dataclass(frozen=True)
class Script:
    """A file that a command runs, and where the command names it."""

    path: Path
    word: str
    span: tuple[int, int]


def scripts_of(command: str) -> Iterator[Script]:
    """The program that `command` begins with, if given by path, and an interpreter's script."""
    position, interpreted = 0, False
    while match := _WORD.match(command, position):
        position = match.end()
        if "$" in match[1] or "`" in match[1]:
            if _ASSIGNMENT.fullmatch(match[1]):
                continue
            return
        word = shlex.split(match[1])[0]
        word = os.path.expanduser(word) if match[1].startswith("~") else word
        if _ASSIGNMENT.fullmatch(word) or (interpreted and word.startswith("-")):
            if word in ("-c", "-m"):
                return
            continue
        if ("/" in word or interpreted) and os.path.isfile(word):
            yield Script(Path(os.path.abspath(word)), word, match.span(1))
        if not _INTERPRETER.fullmatch(os.path.basename(word)):
            return
        interpreted = True


def shown_for(
    scripts: Sequence[Script],
    isolation: str,
    hidden: Sequence[Path],
    given: Sequence[Path],
    say: Say,
) -> tuple[Path, ...]:
    """What must stay visible for `scripts` to run. A script that cannot be shown is refused.

    `given` is the part of `hidden` that the caller named. Only the checkout makes exceptions.
    """
    paths = [script.path for script in scripts]
    for path in paths:
        if isolation == ALLOW_LIST and not is_system_path(path):
            raise InputError(
                f"{path}: cannot be seen under {ALLOW_LIST}. Give it as --agent-executable, "
                f"and call it as '{path.name}' in the command."
            )
    if isolation != "local":
        return ()
    # The virtual environment often lies in the checkout, and may hold the user's agent too.
    python = Path(sys.prefix).resolve()
    shown = [] if any(folder.is_relative_to(python) for folder in hidden) else [python]
    checkout = data_root()
    secret = [folder for folder in map(Path.resolve, given) if not checkout.is_relative_to(folder)]
    secret += (checkout / "tasks", checkout / "contracts")
    for path in paths:
        named, real = path.parent.resolve() / path.name, path.resolve()
        folder = within(named, hidden) or within(real, hidden)
        if folder is None or within(named, shown):
            continue
        if within(real, secret) or (named != real and within(named, hidden)):
            raise InputError(
                f"{path}: is in {folder}, which is hidden from the agent. Move it elsewhere."
            )
        say(f"note: {folder} is hidden from the agent, all but {real.name}.")
        shown.append(real)
    return tuple(shown)
