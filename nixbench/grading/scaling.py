"""Placing a candidate's value between those of an open task's starter and its record."""

from collections.abc import Callable
from pathlib import Path

from msgspec import structs

from nixbench.corpus.model import MEASURE, Task
from nixbench.grading.conditions import Conditions
from nixbench.grading.known import known
from nixbench.grading.measure import gain, shown
from nixbench.grading.snapshot import Snapshot, take_snapshot
from nixbench.grading.verdict import Unmeasurable, Verdict
from nixbench.support.scratch import scratch_dir

Grade = Callable[[Snapshot], Verdict]
"""Gives the gates and the raw value."""


def on_the_scale(conditions: Conditions, task: Task, snapshot: Snapshot, grade: Grade) -> Verdict:
    assert task.measure is not None
    if obstacle := conditions.obstacle(task):
        return conditions.unmeasured(task, obstacle)
    try:
        starter = _value_of(conditions, task, [task.starter], grade)
        record = None
        if task.record_ratio and not task.sample:
            record = starter * task.record_ratio
        elif not task.sample:
            record = _value_of(conditions, task, [task.starter, task.reference], grade)
            if gain(task.measure.scale, starter, record) <= 0:
                problem = f"its {shown(record)} is no better than the starter's {shown(starter)}"
                raise Unmeasurable("evaluator-error", f"{task.reference}: {problem}.")
    except Unmeasurable as fault:
        return conditions.unmeasured(task, str(fault), fault.reason)
    verdict = grade(snapshot)
    if verdict.measure is None:
        return verdict
    measure = structs.replace(verdict.measure, starter=starter, record=record)
    measure = structs.replace(measure, relative=measure.against(record))
    if verdict.criteria[MEASURE] and not measure.gain:
        why = "a gate failed, so the value does not count"
        if measure.gates_passed:
            why = f"expected a better value than the starter's, found {measure.describe()}"
        verdict = structs.replace(
            verdict,
            passed=False,
            criteria=verdict.criteria | {MEASURE: False},
            messages=verdict.messages | {MEASURE: why},
            notes=(*verdict.notes, f"{MEASURE}: {why}"),
            evaluator=structs.replace(verdict.evaluator, returncode=1),
        )
    return structs.replace(verdict, measure=measure, score=measure.points(task.max_score))


def _value_of(conditions: Conditions, task: Task, layers: list[Path], grade: Grade) -> float:
    def measure() -> float:
        with scratch_dir() as scratch:
            resolved = [layer.resolve() for layer in layers]
            verdict = grade(take_snapshot(resolved, scratch / "files", conditions.limits, task))
        if verdict.passed and verdict.measure and verdict.measure.value is not None:
            return verdict.measure.value
        raise Unmeasurable(
            verdict.invalid_reason or "evaluator-error",
            f"{layers[-1]}: must pass every gate and have a value: {' '.join(verdict.notes)}",
        )

    return known(conditions, task, [layers[-1].name, task.seed, task.sample], measure)
