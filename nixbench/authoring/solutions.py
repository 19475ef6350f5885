"""The candidates that a task ships, each with the verdict that it must get."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from nixbench.corpus.contracts import base_files, load_fixtures
from nixbench.corpus.model import MEASURE, Task
from nixbench.grading.engine import Grader
from nixbench.grading.snapshot import Snapshot, take_snapshot
from nixbench.grading.verdict import Verdict
from nixbench.support.trees import Tree, write_tree

KINDS = ("reference", "starter", "contracts")


@dataclass(frozen=True, eq=False)
class Solution:
    task: Task
    name: str
    """`reference`, `starter`, or the name of a fixture."""
    files: Tree
    """The whole workspace."""
    passes: bool
    failing: tuple[str, ...] | None
    """Exactly the criteria that must be false, or None where any may be."""
    level: int | None = None
    cheat: bool = False
    needs_real_system: bool = False


def solutions_of(task: Task, kinds: Collection[str] = KINDS) -> list[Solution]:
    found = []
    if "reference" in kinds and not task.record_ratio:
        found.append(Solution(task, "reference", base_files(task, "reference"), True, ()))
    if "starter" in kinds:
        found.append(Solution(task, "starter", base_files(task, "starter"), False, None))
    if "contracts" in kinds:
        for fixture in load_fixtures(task):
            case, passes = fixture.case, fixture.case.outcome == "pass"
            # A failed gate takes the measure with it.
            failing = (*case.failing, MEASURE) if task.measure and not passes else case.failing
            marks = (case.level, case.cheat, case.needs_real_system)
            found.append(Solution(task, fixture.name, fixture.files, passes, failing, *marks))
    return found


def snapshot_of(files: Tree, grader: Grader, scratch: Path) -> Snapshot:
    """The workspace `files` as an agent's would be taken, in the new or empty folder `scratch`."""
    return take_snapshot([write_tree(files, scratch / "laid")], scratch / "files", grader.limits)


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
