"""Grading candidates as programs give them: as folders, or as the content of files."""

import os
import threading
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath

from nixbench.corpus.model import Task
from nixbench.grading.engine import Grader
from nixbench.grading.verdict import Verdict
from nixbench.support.errors import InputError, NixBenchError
from nixbench.support.machine import processors
from nixbench.support.parallel import in_parallel
from nixbench.support.scratch import scratch_dir
from nixbench.support.text import shorten

Candidate = str | os.PathLike[str] | Mapping[str, str | bytes]
"""A folder, or the content of files by their relative names. It is laid over the starter."""


def grade(
    grader: Grader,
    task: Task,
    candidate: Candidate,
    *,
    seed: int | None = None,
    stop: threading.Event | None = None,
) -> Verdict:
    """Check `valid` before using the score: a broken set-up gives None, not zero."""
    task = task.seeded(seed)
    if isinstance(candidate, Mapping):
        with scratch_dir() as folder:
            for name, content in candidate.items():
                _write(folder, name, content, task.own_starter)
            return grader.grade(task, folder, stop=stop)
    if not isinstance(candidate, os.PathLike) and not os.path.isdir(str(candidate)):
        raise InputError(
            f"{shorten(str(candidate), 80)!r}: is not a folder. "
            "Give a file's text under its name, as in {'default.nix': text}."
        )
    return grader.grade(task, Path(candidate), stop=stop)


def grade_many(
    grader: Grader, candidates: Iterable[tuple[Task, Candidate]], *, jobs: int | None = None
) -> list[Verdict]:
    """The verdicts in order, graded `jobs` at a time: by default, one for each processor.

    A candidate that `grade` would refuse gets an invalid verdict, which says why.
    """
    if jobs is not None and jobs < 0:
        raise InputError(f"jobs is {jobs}. Give 1 or more, or leave it out.")
    stop = threading.Event()

    def grade_one(pair: tuple[Task, Candidate]) -> Verdict:
        try:
            return grade(grader, *pair, stop=stop)
        except NixBenchError as error:
            return grader.unmeasured(pair[0], str(error))

    return in_parallel(grade_one, candidates, jobs or processors(), stop)


def _write(folder: Path, name: str, content: str | bytes, starter: Path) -> None:
    relative = PurePosixPath(str(name))
    if relative.is_absolute() or ".." in relative.parts or not relative.parts or "\0" in str(name):
        raise InputError(f"{name!r}: is no file of a workspace. Give a name like 'pkgs/a.nix'.")
    if not isinstance(content, str | bytes):
        raise InputError(f"{name!r}: has a {type(content).__name__} as content. Give str or bytes.")
    file = folder / relative
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(
            content if isinstance(content, bytes) else content.encode(errors="replace")
        )
    except (OSError, UnicodeError) as error:
        raise InputError(f"{name!r}: cannot be written ({error}).") from error
    # Content alone says nothing of the mode, so it stays as an editor would leave it.
    if os.path.isfile(starter / relative) and os.access(starter / relative, os.X_OK):
        file.chmod(0o755)
