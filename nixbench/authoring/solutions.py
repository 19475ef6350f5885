"""The candidates that a task ships, each with the verdict that it must get."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from nixbench.corpus.contracts import load_fixtures
from nixbench.corpus.model import Task
from nixbench.grading.engine import Grader
from nixbench.grading.verdict import Verdict
from nixbench.support.errors import InputError

KINDS = ("reference", "starter", "contracts")


@dataclass(frozen=True)
class Solution:
    task: Task
    name: str
    """`reference`, `starter`, or the name of a fixture."""
    overlays: tuple[Path, ...]
    passes: bool
    failing: frozenset[str] | None
    """Exactly the criteria that must be false, or None where any may be."""


def solutions_of(task: Task, kinds: Collection[str] = KINDS) -> list[Solution]:
    found = []
    if "reference" in kinds:
        if not task.reference.is_dir():
            raise InputError(f"{task.reference}: is missing. Put a solution's changed files there.")
        found.append(Solution(task, "reference", (task.reference,), True, frozenset()))
    if "starter" in kinds:
        found.append(Solution(task, "starter", (), False, None))
    if "contracts" in kinds:
        found += [
            Solution(task, fixture.name, (fixture.candidate,), fixture.passes, fixture.failing)
            for fixture in load_fixtures(task)
        ]
    return found


def split_by_availability(
    grader: Grader, tasks: Iterable[Task]
) -> tuple[list[Task], dict[str, str]]:
    """The tasks that this machine can grade, and for each other id, the reason and the remedy."""
    available, unavailable = [], {}
    for task in tasks:
        if reason := grader.unavailable(task):
            unavailable[task.id] = reason
        else:
            available.append(task)
    return available, unavailable


def why_invalid(verdict: Verdict) -> str:
    return f"cannot be measured ({verdict.invalid_reason}): {' '.join(verdict.notes)}"


def why_false(verdict: Verdict, criterion: str) -> str:
    return verdict.messages.get(criterion) or "; ".join(verdict.notes) or "no message was given"
