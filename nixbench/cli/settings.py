"""What the global options select."""

from __future__ import annotations

import os
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

import click

from nixbench.cli.output import say

if TYPE_CHECKING:
    from nixbench.corpus.model import Corpus
    from nixbench.grading.engine import Grader
    from nixbench.toolchain.model import Toolchain


def results_dir() -> Path:
    return (given_path("results_dir") or Path("results")).absolute()


def lib_choice() -> str:
    return _given("lib") or os.environ.get("NIXBENCH_LIB", "").strip().lower() or "auto"


def corpus(only: Collection[str] = ()) -> Corpus:
    from nixbench.corpus.loading import load_corpus

    return load_corpus(given_path("corpus_root"), given_path("tasks_dir"), only)


def toolchain() -> Toolchain:
    """Provisions what is missing, and says which lib is in use."""
    from nixbench.toolchain.discovery import find_toolchain

    found = find_toolchain(lib_choice(), say=say)
    say(f"Grading with Nix {found.nix.version} on the {found.lib.kind} lib.")
    if not found.bubblewrap.usable:
        say(f"warning: evaluators run without a sandbox. {found.bubblewrap.problem}")
    return found


def grader(isolate_criteria: bool = False) -> Grader:
    from nixbench.grading.engine import Grader
    from nixbench.sandbox.limits import Limits

    return Grader(toolchain(), Limits.from_environment(), isolate_criteria=isolate_criteria)


def _given(name: str) -> str | None:
    value: str | None = click.get_current_context().meta.get(f"nixbench.{name}")
    return value


def given_path(name: str) -> Path | None:
    return Path(value) if (value := _given(name)) else None
