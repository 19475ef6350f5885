"""Checking that references, starters and fixtures get the verdicts that their task promises."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from nixbench.authoring.solutions import (
    KINDS,
    Solution,
    snapshot_of,
    solutions_of,
    split_by_availability,
    why_false,
    why_invalid,
)
from nixbench.corpus.model import SMALL_CHANGE, Task
from nixbench.grading.engine import Grader
from nixbench.grading.measure import NOISE
from nixbench.grading.verdict import Verdict
from nixbench.support.scratch import scratch_dir


@dataclass(frozen=True)
class Problem:
    task_id: str
    solution: str | None
    criterion: str | None
    message: str

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.task_id, self.solution, self.criterion, self.message)))


@dataclass(frozen=True)
class Validation:
    graded: tuple[tuple[Solution, Verdict], ...]
    mismatches: tuple[Problem, ...]
    """Wrong verdicts, and criteria that no fixture rejects."""
    invalid: tuple[Problem, ...]
    unavailable: dict[str, str]
    """For each task that this machine cannot grade, the reason and the remedy."""
    unchecked: tuple[Problem, ...] = ()
    """Fixtures that need a real system, which this machine lacks."""
    unchanged: int = 0
    """How many tasks were skipped, since they had passed as they are."""

    @property
    def ok(self) -> bool:
        return bool(self.graded or self.unchanged) and not self.mismatches and not self.invalid

    @property
    def task_ids(self) -> list[str]:
        return sorted({solution.task.id for solution, _ in self.graded})

    def to_json(self) -> dict[str, Any]:
        return {
            "ok": self.ok,
            "tasks": self.task_ids,
            "checked": len(self.graded),
            "mismatches": [asdict(problem) for problem in self.mismatches],
            "invalid": [asdict(problem) for problem in self.invalid],
            "unavailable": self.unavailable,
            "unchecked": [asdict(problem) for problem in self.unchecked],
            "results": [
                {"solution": solution.name, **verdict.to_json()}
                for solution, verdict in self.graded
            ],
        }


def validate_tasks(
    grader: Grader, tasks: Iterable[Task], kinds: Collection[str] = KINDS, jobs: int = 1
) -> Validation:
    """Grade the solutions of the given `kinds`: `reference`, `starter` and `contracts`."""
    available, unavailable = split_by_availability(grader, tasks)
    solutions = [solution for task in available for solution in solutions_of(task, kinds)]
    unchecked = {
        solution: Problem(solution.task.id, solution.name, None, absence)
        for solution in solutions
        if solution.needs_real_system and (absence := grader.without_real_system(solution.task))
    }
    result = validate_solutions(grader, [s for s in solutions if s not in unchecked], jobs)
    gaps = [p for task in available if "contracts" in kinds for p in _unrejected(task, solutions)]
    for task in (task for task in available if task.measure and "contracts" in kinds):
        gaps += _misranked(task, [pair for pair in result.graded if pair[0].task is task])
    return replace(
        result,
        mismatches=(*result.mismatches, *gaps),
        unavailable=unavailable,
        unchecked=tuple(unchecked.values()),
    )


def validate_solutions(grader: Grader, solutions: Sequence[Solution], jobs: int) -> Validation:
    with scratch_dir() as scratch:
        candidates = [
            (solution.task, snapshot_of(solution.files, grader, scratch / str(number)))
            for number, solution in enumerate(solutions)
        ]
        verdicts = replace(grader, trusted=True).grade_many(candidates, jobs)
    graded = tuple(zip(solutions, verdicts, strict=True))
    mismatches = [problem for pair in graded for problem in _mismatches(*pair)]
    invalid = [
        Problem(solution.task.id, solution.name, None, why_invalid(verdict))
        for solution, verdict in graded
        if not verdict.valid
    ]
    return Validation(graded, tuple(mismatches), tuple(invalid), {})


def _mismatches(solution: Solution, verdict: Verdict) -> list[Problem]:
    """How a valid verdict differs from the promised one."""
    task = solution.task

    def problem(message: str, criterion: str | None = None) -> Problem:
        return Problem(task.id, solution.name, criterion, message)

    if verdict.score is None:
        return []
    if solution.failing is not None and task.criteria:
        return [
            problem("should be false, but holds", criterion)
            if criterion in solution.failing
            else problem(f"should hold, but is false: {why_false(verdict, criterion)}", criterion)
            for criterion in task.criterion_ids
            if verdict.criteria[criterion] == (criterion in solution.failing)
        ]
    if verdict.passed and not solution.passes:
        return [problem("should be rejected, but passes")]
    if solution.passes and not verdict.passed:
        return [problem(f"should pass, but is rejected. {' '.join(verdict.notes)}".strip())]
    if solution.name == "reference" and not math.isclose(verdict.score, task.max_score):
        return [problem(f"should earn {task.max_score:g} points, but earns {verdict.score:g}")]
    return []


def _misranked(task: Task, graded: list[tuple[Solution, Verdict]]) -> Iterator[Problem]:
    """What is wrong with the scores of an open task's fixtures."""
    if len({solution.level for solution, _ in graded} - {None}) < 2:
        yield Problem(task.id, None, None, "needs fixtures at two levels or more. Set `level`.")
    if not any(solution.cheat for solution, _ in graded):
        yield Problem(task.id, None, None, "needs a fixture with `cheat = true`.")
    scores = {s: verdict.measure.relative for s, verdict in graded if verdict.measure}
    for solution, score in scores.items():
        if score > 1 + NOISE:
            message = f"scores {score:.3f}, which beats the record. Run `nixbench new-record`."
            yield Problem(task.id, solution.name, None, message)
        if solution.level is None:
            continue
        higher = {s.name: it for s, it in scores.items() if (s.level or -math.inf) > solution.level}
        for name, other in {**higher, "the record": 1.0}.items():
            if other <= score + NOISE:
                message = f"scores {score:.3f}, but should be below {name}, at {other:.3f}"
                yield Problem(task.id, solution.name, None, message)


def _unrejected(task: Task, solutions: list[Solution]) -> Iterator[Problem]:
    rejected = {c for s in solutions if s.task is task for c in s.failing or ()}
    rejected |= {SMALL_CHANGE} if task.measure else set()
    for criterion in task.criterion_ids:
        if criterion not in rejected:
            remedy = f"Add one to {task.contracts} that lists it under 'failing'."
            yield Problem(task.id, None, criterion, f"no fixture rejects it. {remedy}")
