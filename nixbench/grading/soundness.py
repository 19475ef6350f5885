"""Finding a broken evaluator, or a machine that cannot grade, before any agent is paid for."""

import threading
from collections.abc import Sequence
from dataclasses import replace

from nixbench.corpus.model import Task
from nixbench.grading import diagnostics
from nixbench.grading.engine import Grader
from nixbench.grading.evaluation import find_typos
from nixbench.grading.session import Session, scratch_problem
from nixbench.grading.verdict import Unmeasurable
from nixbench.support.documents import read_text
from nixbench.support.errors import SetupError
from nixbench.support.machine import processors
from nixbench.support.scratch import scratch_dir
from nixbench.support.text import shorten


def require_sound(
    grader: Grader, tasks: Sequence[Task], stop: threading.Event | None = None
) -> None:
    """Raises SetupError, with the file and line where an evaluator is at fault.

    The names in every branch of every evaluator are looked up, and the references are graded as
    an agent's work would be. Builds are slow, so only one reference that needs them is. A task
    with a stated ratio has none, but no verdict on it is valid unless its starter passes the gates.
    """
    if problem := scratch_problem(any(task.builds for task in tasks)):
        raise SetupError(f"{problem} No agent was started.")
    if typos := _typos(grader, tasks, stop, tries=4):
        raise SetupError(f"{'; '.join(typos)}. No agent was started.")
    with scratch_dir() as scratch:
        solved = [task for task in tasks if task.reference.is_dir() or task.record_ratio]
        chosen = [t for t in solved if not t.builds] + [t for t in solved if t.builds][:1]
        batch = [
            (task, replace(grader.lay(task, layers, scratch / task.id), trusted=False))
            for task in chosen
            for layers in [[] if task.record_ratio else [task.reference]]
        ]
        verdicts = grader.grade_many(batch, processors(), stop)
    for task, verdict in zip(chosen, verdicts, strict=True):
        if not (verdict.valid if task.record_ratio else verdict.passed):
            own = "starter" if task.record_ratio else "reference solution"
            line = diagnostics.evaluator_line(verdict.diagnostics)
            notes = shorten(" ".join(verdict.notes), 600).rstrip(".")
            raise SetupError(
                f"{task.evaluator}{line}: the {own} does not pass, so no agent was "
                f"started: {verdict.invalid_reason or 'rejected'} ({notes}). "
                f"Run `nixbench doctor`, and `nixbench validate --task {task.id}`."
            )


def _typos(
    grader: Grader, tasks: Sequence[Task], stop: threading.Event | None, tries: int
) -> list[str]:
    checks = {t.evaluator: read_text(t.evaluator) for t in tasks if t.evaluator.suffix == ".nix"}
    if not checks:
        return []
    session = Session(grader, tasks[0], tasks[0].own_starter, stop)
    try:
        with session.cleanup:
            return find_typos(session, checks)
    except Unmeasurable as fault:
        if tries == 1:
            raise SetupError(f"{fault} No agent was started.") from None
        return _typos(grader, tasks, stop, tries - 1)
