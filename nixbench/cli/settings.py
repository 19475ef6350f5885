"""What the global options select."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

import click

from nixbench.cli.output import say, warn

if TYPE_CHECKING:
    from nixbench.corpus.model import Corpus, Task
    from nixbench.grading.engine import Grader
    from nixbench.toolchain.model import Toolchain


def results_dir() -> Path:
    return (given_path("results_dir") or Path("results")).absolute()


def lib_choice() -> str:
    from nixbench.toolchain.libs import default_choice

    return _given("lib") or default_choice()


def corpus(only: Collection[str] = ()) -> Corpus:
    from nixbench.corpus.loading import load_corpus

    return load_corpus(given_path("corpus_root"), given_path("tasks_dir"), only)


def tasks(task_ids: Collection[str], category: str | None, tier: str | None) -> tuple[Task, ...]:
    """Those that `task_filters` select."""
    return corpus(task_ids).select(task_ids, category, tier)


def toolchain() -> Toolchain:
    """Provisions what is missing, and says which lib is in use."""
    from nixbench.toolchain.discovery import find_toolchain

    found = find_toolchain(lib_choice(), say=say)
    say(f"Grading with Nix {found.nix.version} on the {found.lib.kind} lib.")
    if not found.bubblewrap.usable:
        warn(f"evaluators run without a sandbox. {found.bubblewrap.problem}")
    return found


def grader(isolate_criteria: bool = False, only: Collection[str] = ()) -> Grader:
    """The one that --backend chooses. `only` names the tasks, if it is not for all of them."""
    from nixbench.grading.engine import Grader
    from nixbench.sandbox.limits import Limits

    backend = _given("backend") or "local"
    for name in ("builders", "store", "max_jobs"):
        if _given(name) is not None and backend != "derivation":
            raise click.UsageError(f"--{name.replace('_', '-')} needs --backend derivation.")
    local = Grader(toolchain(), Limits.from_environment(), isolate_criteria=isolate_criteria)
    return local if backend == "local" else _through_flake(backend, local, corpus(only))


def may_share() -> bool:
    return _given("share_private_corpus") is not None


def _through_flake(backend: str, local: Grader, graded: Corpus) -> Grader:
    from contextlib import ExitStack
    from dataclasses import replace

    from nixbench.grading.backends.app import App
    from nixbench.grading.backends.base import Cached
    from nixbench.grading.backends.derivation import Derivations
    from nixbench.grading.backends.flake import Flake, refuse_sharing

    store, builders, max_jobs = _given("store"), _given("builders"), _given("max_jobs")
    cleanup = click.get_current_context().with_resource(ExitStack())
    flake = Flake(local.toolchain, graded, cleanup, store)
    if not may_share() and (builders or not flake.root):
        place = "--builders" if builders else "--store" if store else "the machine's Nix store"
        refuse_sharing(graded, place)
    if backend == "app":
        return replace(local, backend=App(flake))
    jobs = None if max_jobs is None else int(max_jobs)
    return replace(local, backend=Cached(Derivations(flake, builders, jobs)))


def default_folders(**folders: Path | str | None) -> None:
    """Stand in for global options, such as `corpus_root`, if the user gave none of them."""
    given = click.get_current_context().meta
    if not any(f"nixbench.{name}" in given for name in folders):
        given.update({f"nixbench.{name}": str(path) for name, path in folders.items() if path})


def _given(name: str) -> str | None:
    value: str | None = click.get_current_context().meta.get(f"nixbench.{name}")
    return value


def given_path(name: str) -> Path | None:
    return Path(value) if (value := _given(name)) else None
