"""Deriving observations, trials and the ledger from the evidence. Nothing else computes a total.

Sums use `math.fsum`, because the result of `sum` depends on the version of Python.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NoReturn

from nixbench.grading.verdict import Verdict, tally
from nixbench.studies.records.model import (
    Attempt,
    Metadata,
    Observation,
    Plan,
    PlannedTask,
    Study,
    Trial,
    Try,
)
from nixbench.support.errors import InputError

MAX_TRIALS = 1_000_000

_Scored = tuple[bool, float, tuple[str, ...], tuple[str, ...]]


class Inconsistent(InputError):
    """Evidence that no run can have produced."""


def build_study(metadata: Metadata, tries: Iterable[Try]) -> Study:
    """The study that `tries`, oldest first, amount to.

    An `ungraded` try only holds a place: the next try with its `call_id` replaces it.
    """
    plan = metadata.plan
    _check_plan(plan)
    ledger: dict[int, dict[str, list[Try]]] = defaultdict(lambda: defaultdict(list))
    for record in tries:
        if record.task_id not in plan.by_id:
            _refuse(record, "task_id", "is not in the plan")
        if not 1 <= record.trial <= plan.trials:
            _refuse(record, "trial", f"is outside the {plan.trials} that are planned")
        if plan.shard and not plan.shard.owns(record.cell):
            _refuse(record, "trial", "belongs to another shard")
        if record.verdict and metadata.protocol.lib not in (record.verdict.lib, "unknown"):
            _refuse(record, "verdict.lib", f"is not the protocol's, {metadata.protocol.lib}")
        if record.agent.ending == "completed" and record.agent.timed_out:
            _refuse(record, "agent.timed_out", "contradicts agent.ending")
        earlier = ledger[record.trial][record.task_id]
        if earlier and earlier[-1].valid:
            _refuse(record, "task_id", "repeats a cell that was already measured")
        if earlier and (earlier[-1].outcome.name, earlier[-1].call_id) == (
            "ungraded",
            record.call_id,
        ):
            earlier.pop()
        earlier.append(record)
    rubrics = [_Rubric(task) for task in plan.tasks]
    attempts = tuple(_attempt(number, ledger[number], rubrics) for number in sorted(ledger))
    trials = tuple(total(attempt, plan) for attempt in attempts if attempt.status == "valid")
    return Study(metadata, trials, attempts)


def observe(task: PlannedTask, record: Try) -> Observation | None:
    """What one try counts as, or None if it is invalid."""
    return _Rubric(task).observe(record)


class _Rubric:
    """Scores the tries of one task, and each pattern of criteria only once."""

    def __init__(self, task: PlannedTask) -> None:
        self.task = task
        self._known: dict[tuple[tuple[str, bool], ...], _Scored] = {}

    def observe(self, record: Try) -> Observation | None:
        outcome, verdict, task = record.outcome, record.verdict, self.task
        if verdict is None or not outcome.valid:
            return None
        passed, score, failed, classes = self._score(record, verdict)
        timed_out = not outcome.may_pass
        return Observation(
            task.id,
            record.trial,
            task.digest,
            verdict.criteria,
            passed and not timed_out,
            score,
            float(task.max_score),
            score / task.max_score,
            failed,
            tuple(sorted({*classes, "timeout"})) if timed_out else classes,
            timed_out,
            float(record.agent.duration_seconds),
            record.environment.id,
            record,
        )

    def _score(self, record: Try, verdict: Verdict) -> _Scored:
        task = self.task
        if verdict.max_score != task.max_score:
            _refuse(record, "verdict.max_score", f"is not the plan's {task.max_score:g}")
        if not task.criteria:
            if verdict.score is None or not 0 <= verdict.score <= task.max_score:
                _refuse(record, "verdict.score", f"is not between 0 and {task.max_score:g}")
            return verdict.passed, float(verdict.score), (), ()
        pattern = tuple(verdict.criteria.items())
        if (scored := self._known.get(pattern)) is None:
            scored = self._known[pattern] = self._tally(record, verdict.criteria)
        if verdict.passed != scored[0]:
            _refuse(record, "verdict.passed", "does not follow from verdict.criteria")
        if verdict.score is None or not math.isclose(verdict.score, scored[1]):
            _refuse(record, "verdict.score", f"is not the {scored[1]:g} of verdict.criteria")
        return scored

    def _tally(self, record: Try, criteria: Mapping[str, bool]) -> _Scored:
        rubric = self.task.criteria
        if criteria.keys() != {criterion.id for criterion in rubric}:
            _refuse(record, "verdict.criteria", "are not those of the task's rubric")
        failed = [criterion for criterion in rubric if not criteria[criterion.id]]
        return (
            tally(rubric, criteria)[0],
            math.fsum(criterion.points for criterion in rubric if criteria[criterion.id]),
            tuple(criterion.id for criterion in failed),
            tuple(sorted({criterion.failure_class for criterion in failed})),
        )


def _check_plan(plan: Plan) -> None:
    if not plan.tasks or len(plan.by_id) < len(plan.tasks):
        raise Inconsistent("metadata.plan.tasks is empty or repeats a task")
    if not 1 <= plan.trials <= MAX_TRIALS:
        raise Inconsistent(f"metadata.plan.trials is not from 1 to {MAX_TRIALS:,}")
    if plan.shard and not 1 <= plan.shard.index <= plan.shard.count:
        raise Inconsistent("metadata.plan.shard.index is not from 1 to its count")
    for index, task in enumerate(plan.tasks):
        amounts = [task.max_score, *(criterion.points for criterion in task.criteria)]
        if not task.max_score or not all(0 <= amount <= 1e15 for amount in amounts):
            raise Inconsistent(f"metadata.plan.tasks[{index}] has points that are out of range")
        points = math.fsum(amounts[1:])
        if task.criteria and not math.isclose(points, task.max_score):
            raise Inconsistent(
                f"metadata.plan.tasks[{index}].max_score is not the sum of its criteria's points"
            )


def _attempt(number: int, by_task: Mapping[str, list[Try]], rubrics: Sequence[_Rubric]) -> Attempt:
    tries: list[Try] = []
    observations = []
    reasons = set()
    for rubric in rubrics:
        if not (of_cell := by_task.get(rubric.task.id)):
            reasons.add("not-run")
            continue
        tries += of_cell
        if observation := rubric.observe(of_cell[-1]):
            observations.append(observation)
        else:
            reasons.add(of_cell[-1].outcome.name)
    return Attempt(
        number=number,
        run_id=tries[0].run_id,
        status="invalid" if reasons - {"not-run"} else "incomplete" if reasons else "valid",
        exclusion_reasons=tuple(sorted(reasons)),
        tries=tuple(tries),
        observations=tuple(observations),
    )


def total(attempt: Attempt, plan: Plan) -> Trial:
    """The trial that a valid attempt is."""
    observations = attempt.observations
    environments = {observation.timing_environment_id for observation in observations}
    return Trial(
        number=attempt.number,
        run_id=attempt.run_id,
        score=math.fsum([observation.score for observation in observations]),
        max_score=math.fsum([task.max_score for task in plan.tasks]),
        task_count=len(observations),
        passed_tasks=sum([observation.passed for observation in observations]),
        timeouts=sum([observation.timed_out for observation in observations]),
        agent_time_seconds=math.fsum([o.duration_seconds for o in observations]),
        timing_environment_id=environments.pop() if len(environments) == 1 else None,
        observations=observations,
    )


def _refuse(record: Try, field: str, problem: str) -> NoReturn:
    raise Inconsistent(
        f"{field} of the record of {record.task_id}, trial {record.trial}, {problem}"
    )
