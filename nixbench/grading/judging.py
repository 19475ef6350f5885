"""Grading one snapshot on this machine, as often as it takes to know whose doing the result is.

A candidate can print any error and kill its own processes, and a process that is killed from
outside may leave no trace. So no message decides. A result that a fault could explain must repeat,
and a fault that repeats is the candidate's only if the task's own solution is spared it.
"""

import os
import sys
import threading
import time
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from msgspec import structs

from nixbench.corpus.model import MEASURE, SMALL_CHANGE, Task
from nixbench.grading import criteria
from nixbench.grading.conditions import Conditions
from nixbench.grading.measure import Measure
from nixbench.grading.session import Session, scratch_problem
from nixbench.grading.snapshot import Snapshot, take_snapshot
from nixbench.grading.verdict import GradedOn, Measurement, Unmeasurable, Verdict, tidy
from nixbench.support.documents import read_text
from nixbench.support.errors import NixBenchError
from nixbench.support.scratch import scratch_dir
from nixbench.support.text import printable
from nixbench.toolchain.pin import tree_pin
from nixbench.toolchain.trees import tree_hash

_MAX_GRADINGS = 8
_PAUSE_SECONDS = 0.2
_UNSANDBOXED = (
    "graded without bubblewrap: only a scrubbed environment, restricted evaluation, "
    "limits and a private folder contained the candidate"
)


class _Grading(NamedTuple):
    verdict: Verdict
    needed: int
    """How many gradings must have this result before it stands."""
    doubt: Unmeasurable | None = None
    """A fault that may explain why the candidate failed."""


def judge(
    conditions: Conditions, task: Task, snapshot: Snapshot, stop: threading.Event | None
) -> Verdict:
    started = time.monotonic()
    if conditions.trusted or snapshot.trusted:
        conditions = replace(conditions, unconfined=True)
    if task.measure:
        from nixbench.grading.scaling import on_the_scale

        def grade(files: Snapshot) -> Verdict:
            own = replace(conditions, unconfined=conditions.unconfined or files.trusted)
            return _settle(own, task, files, stop)

        verdict = on_the_scale(conditions, task, snapshot, grade)
    else:
        verdict = _settle(conditions, task, snapshot, stop)
    if verdict.invalid_reason == "needs-real-system" and conditions.real is None:
        if absence := conditions.without_real_system(task):
            verdict = structs.replace(verdict, notes=(*verdict.notes, absence))
        else:
            verdict = _settle(replace(conditions, real=True), task, snapshot, stop)
    if verdict.diagnostics and os.environ.get("NIXBENCH_EVALUATOR_DEBUG") == "1":
        print(printable(f"=== {task.id}\n{verdict.diagnostics}"), file=sys.stderr)
    seconds = round(time.monotonic() - started, 4)
    return structs.replace(
        verdict,
        notes=(*verdict.notes, *([_UNSANDBOXED] if verdict.sandbox == "none" else [])),
        evaluator=structs.replace(verdict.evaluator, duration_seconds=seconds),
    )


def _settle(
    conditions: Conditions, task: Task, snapshot: Snapshot, stop: threading.Event | None
) -> Verdict:
    results: Counter[object] = Counter()
    unsettled = []
    for _ in range(_MAX_GRADINGS):
        verdict, needed, doubt = _grade(conditions, task, snapshot, stop)
        result = (verdict.invalid_reason, verdict.score, *verdict.criteria.values())
        results[result] += 1
        if results[result] >= needed:
            return verdict
        # Before the last repeat, so that a fault which has just ended fools neither.
        if doubt and results[result] == 2 and not _is_spared(conditions, task, doubt, stop):
            invalid = conditions.unmeasured(task, str(doubt), doubt.reason)
            return structs.replace(invalid, diagnostics=verdict.diagnostics)
        unsettled.append(((not verdict.valid, needed - results[result]), verdict))
        if not verdict.valid:
            time.sleep(_PAUSE_SECONDS * results[result])
    # The candidate behaves differently each time.
    return min(unsettled, key=lambda entry: entry[0])[1]


def _is_spared(
    conditions: Conditions, task: Task, doubt: Unmeasurable, stop: threading.Event | None
) -> bool:
    """Whether the reference, or else the starter, can be graded without such a fault."""
    layers = [layer.resolve() for layer in (task.starter, task.reference) if layer.is_dir()]
    # A starter does not reach all of the evaluator, unless it is an open task's.
    if doubt.reason == "evaluator-error" and len(layers) == 1 and not task.measure:
        return False
    with scratch_dir() as scratch:
        snapshot = take_snapshot(layers, scratch / "files", conditions.limits, task)
        control = _grade(replace(conditions, unconfined=True), task, snapshot, stop)
    return control.doubt is None and control.verdict.invalid_reason in (None, "needs-pinned-lib")


def _grade(
    conditions: Conditions, task: Task, snapshot: Snapshot, stop: threading.Event | None
) -> _Grading:
    if snapshot.refusal is None and (obstacle := conditions.obstacle(task)):
        return _Grading(conditions.unmeasured(task, obstacle), 1)
    session = Session(conditions, task, snapshot.path, stop)
    try:
        with session.cleanup:
            verdict = _verdict(session, _measure(session, snapshot.refusal))
        # What the candidate wrote is gone by now, so it cannot be what fills the disk.
        lost_points = not verdict.passed or verdict.score != task.max_score
        exposed = lost_points and (session.ran_code or session.doubt)
        if exposed and (problem := scratch_problem(session.ran_code)):
            raise Unmeasurable("setup-error", problem)
    except (Unmeasurable, NixBenchError, OSError) as fault:
        reason = fault.reason if isinstance(fault, Unmeasurable) else "setup-error"
        verdict = conditions.unmeasured(task, str(fault), reason)
    verdict = structs.replace(verdict, diagnostics="".join(session.diagnostics))
    if not verdict.valid:
        return _Grading(verdict, 4 if verdict.invalid_reason == "setup-error" else 1)
    if session.doubt and (lost_points or session.doubt.reason == "evaluator-error"):
        return _Grading(verdict, 3, session.doubt)
    return _Grading(verdict, 2 if session.doubt or (lost_points and session.needs_repeating) else 1)


def _measure(session: Session, refusal: str | None) -> Measurement:
    if refusal is not None:
        return Measurement.zero(session.task, refusal)
    if session.task.evaluator.suffix == ".nix":
        return criteria.measure(session, read_text(session.task.evaluator))
    from nixbench.grading import shell_evaluator

    return shell_evaluator.measure(session)


def _unscaled(task: Task, found: Measurement) -> Measure | None:
    """`scaling` fills in the starter, the record and the relative score."""
    if task.measure is None:
        return None
    value, change = found.scores[MEASURE], found.scores[SMALL_CHANGE]
    return Measure(
        value=float(value.measured or 0) if value.value else None,
        unit=task.measure.unit,
        relative=0,
        gates_passed=found.passed,
        scale=task.measure.scale,
        starter=0,
        record=None,
        change_tokens=None if change.measured is None else int(change.measured),
    )


def _verdict(session: Session, found: Measurement) -> Verdict:
    blank = session.conditions.unmeasured(session.task, "")
    return structs.replace(
        blank,
        invalid_reason=None,
        passed=found.passed,
        score=found.points,
        real_system={
            name: GradedOn(pin.revision if digest == pin.nar_hash else None, digest)
            for name, path in session.trees.items()
            for pin, digest in [(tree_pin(name), tree_hash(name, path))]
        },
        criteria={name: score.value for name, score in found.scores.items()},
        messages={n: tidy(why) for n, (_, why, _) in found.scores.items() if why is not None},
        measure=_unscaled(session.task, found),
        notes=tuple(map(tidy, found.notes)),
        evaluator=structs.replace(
            blank.evaluator, returncode=int(not found.passed), timed_out=found.timed_out
        ),
    )
