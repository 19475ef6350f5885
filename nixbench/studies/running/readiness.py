"""What is checked before any agent is paid for."""

from collections.abc import Sequence

from nixbench.corpus.model import Task
from nixbench.grading.engine import Grader
from nixbench.grading.verdict import Verdict
from nixbench.support.errors import SetupError
from nixbench.support.machine import processors
from nixbench.support.text import Say, shorten


def require_gradable(tasks: Sequence[Task], grader: Grader) -> None:
    for task in tasks:
        if why := grader.unavailable(task):
            raise SetupError(f"{task.id} cannot be graded on this machine: {why}")


def gradable_tasks(tasks: Sequence[Task], grader: Grader, say: Say) -> tuple[Task, ...]:
    """Leave out, loudly, what this machine cannot grade."""
    obstacles = {task.id: why for task in tasks if (why := grader.unavailable(task))}
    if len(obstacles) == len(tasks):
        require_gradable(tasks, grader)
    for task_id, why in obstacles.items():
        say(f"warning: {task_id} is left out of this study: {why}")
    return tuple(task for task in tasks if task.id not in obstacles)


def prove_grading(tasks: Sequence[Task], grader: Grader) -> None:
    """A reference that does not pass shows that no score from this machine could be trusted."""
    task = next((task for task in tasks if task.reference.is_dir()), None)
    if task and not (verdict := grader.grade(task, task.reference)).passed:
        raise SetupError(
            f"{task.reference}: this reference solution does not pass, so no agent was started: "
            f"{_cause(verdict)} Run `nixbench doctor`, and `nixbench validate --task {task.id}`."
        )


def starter_scores(
    tasks: Sequence[Task], grader: Grader, say: Say, keep_going: bool
) -> dict[str, float]:
    """What doing nothing earns. Measuring it also tries every evaluator."""
    verdicts = grader.grade_all([(task, ()) for task in tasks], processors())
    for task, verdict in zip(tasks, verdicts, strict=True):
        if verdict.valid:
            continue
        problem = f"{task.evaluator}: cannot grade the task's starter: {_cause(verdict)}"
        if not keep_going:
            raise SetupError(f"{problem} No agent was started. Mend it, or choose other tasks.")
        say(f"warning: {problem}")
    return {verdict.task_id: verdict.score for verdict in verdicts if verdict.score is not None}


def _cause(verdict: Verdict) -> str:
    notes = shorten(" ".join(" ".join(verdict.notes).split()), 600).rstrip(".")
    return f"{verdict.invalid_reason or 'rejected'}{f' ({notes})' if notes else ''}."
