"""What is checked before any agent is paid for."""

import dataclasses
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from nixbench.agents.agent import Agent, ProgramAgent
from nixbench.agents.symptoms import prove_commands
from nixbench.corpus.model import Task
from nixbench.grading.soundness import require_sound
from nixbench.studies.records import Plan
from nixbench.studies.running.venue import Venue
from nixbench.support.errors import InputError, SetupError
from nixbench.support.machine import processors
from nixbench.support.text import counted, shorten


def gradable(tasks: Sequence[Task], required: Collection[str], venue: Venue) -> list[Task]:
    """Leave out, loudly, what this machine cannot grade. One that is `required` is refused."""
    obstacles = {task.id: why for task in tasks if (why := venue.grader.unavailable(task))}
    for task_id, why in obstacles.items():
        if task_id in required or len(obstacles) == len(tasks):
            raise SetupError(f"{task_id} cannot be graded on this machine: {why}")
    for task_id, why in obstacles.items():
        venue.observer.note(f"warning: {task_id} is left out of this study: {why}")
    return [task for task in tasks if task.id not in obstacles]


def with_references(tasks: Sequence[Task], venue: Venue) -> tuple[Task, ...]:
    """Leave out, loudly, the tasks at which the agent `reference` has nothing to hand in."""
    if names := ", ".join(task.id for task in tasks if task.record_ratio):
        why = f"There is no reference to hand in where the record is a stated ratio: {names}."
        if all(task.record_ratio for task in tasks):
            raise InputError(f"{why} Choose another agent, or other tasks.")
        venue.observer.note(f"{why} This study goes without them.")
    return tuple(task for task in tasks if not task.record_ratio)


def prove(tasks: Sequence[Task], agent: Agent | None, venue: Venue) -> None:
    """Refuse unless the evaluators work here, and the agent can do what a prompt tells it to."""
    gradable(tasks, [task.id for task in tasks], venue)
    is_own = agent is not None and agent.identity.agent_kind == "baseline"
    if unproven := [task for task in tasks if (task.id, is_own) not in venue.proven]:
        grader = dataclasses.replace(venue.grader, unconfined=True) if is_own else venue.grader
        require_sound(grader, unproven, venue.stop)
        venue.proven.update((task.id, is_own) for task in unproven)
    if not is_own:
        _provide_real_systems(tasks, venue)
    if isinstance(agent, ProgramAgent):
        prove_commands(tasks, agent.confinement)


def _provide_real_systems(tasks: Sequence[Task], venue: Venue) -> None:
    """A snapshot is kept, so one that needs what is missing can be graded later."""
    lacks = {t.id: venue.grader.without_real_system(t, venue.observer.note) for t in tasks}
    if absences := [absence for absence in lacks.values() if absence]:
        venue.observer.note(
            f"warning: at {counted(len(absences), 'task')}, an answer that only the real system "
            f"can judge will wait ungraded. {max(absences, key=len)}"
        )


def with_starter_scores(
    plan: Plan, venue: Venue, keep_going: bool, before: Plan | None = None
) -> Plan:
    """What doing nothing earns. It is measured only where `before` does not tell."""
    scores = venue.starter_scores
    for planned in plan.tasks:
        known = before.by_id.get(planned.id) if before else None
        if known and planned.asks_like(known) and planned.graded_like(known):
            scores.setdefault(planned.id, known.baseline_score)
    tasks = [
        venue.corpus.task(task.id).seeded(plan.seed) for task in plan.tasks if task.id not in scores
    ]
    verdicts = venue.grader.grade_all([(task, ()) for task in tasks], processors(), venue.stop)
    for task, verdict in zip(tasks, verdicts, strict=True):
        scores[task.id] = verdict.score
        if not verdict.valid:
            notes = shorten(" ".join(verdict.notes), 600).rstrip(".")
            problem = f"{task.evaluator}: cannot grade the task's starter: {notes}."
            if not keep_going:
                raise SetupError(f"{problem} No agent was started. Mend it, or choose other tasks.")
            venue.observer.note(f"warning: {problem}")
    return replace(plan, tasks=tuple(replace(t, baseline_score=scores[t.id]) for t in plan.tasks))
