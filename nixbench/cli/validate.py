"""`validate`."""

from collections import Counter
from dataclasses import replace
from typing import Any

import click

from nixbench.authoring.receipts import Receipts
from nixbench.authoring.solutions import KINDS
from nixbench.authoring.symptoms import symptom_problems
from nixbench.authoring.validation import Validation, validate_tasks
from nixbench.cli import settings
from nixbench.cli.backend_options import backend_options
from nixbench.cli.options import jobs_option, json_option, seed_option, task_filters
from nixbench.cli.output import print_json, print_report, say
from nixbench.grading.backends.base import Local
from nixbench.support.text import counted


@click.command()
@click.option(
    "--solution",
    "kinds",
    type=click.Choice(KINDS),
    multiple=True,
    help="Check only these; repeatable.  [default: all three]",
)
@click.option("--isolate-criteria", is_flag=True, help="Give each criterion a process of its own.")
@click.option("--skip-commands", is_flag=True, help="Do not run the commands that prompts give.")
@click.option("--fresh", is_flag=True, help="Also check tasks that passed and are unchanged.")
@seed_option
@task_filters
@jobs_option
@backend_options
@json_option
def validate(
    kinds: tuple[str, ...],
    isolate_criteria: bool,
    skip_commands: bool,
    fresh: bool,
    seed: int,
    jobs: int,
    as_json: bool,
    **filters: Any,
) -> int:
    """Check that references earn full score, starters fail and fixtures get their verdicts."""
    tasks = [t.seeded(seed) for t in settings.tasks(**filters)]
    grader = settings.grader(isolate_criteria, filters["task_ids"])
    is_usual = not (kinds or isolate_criteria) and isinstance(grader.backend, Local)
    receipts = Receipts(grader, tasks if is_usual else (), not skip_commands)
    may_skip = not (fresh or as_json or filters["task_ids"])
    chosen, tasks = tasks, [task for task in tasks if not (may_skip and receipts.has_passed(task))]
    result = validate_tasks(grader, tasks, kinds or KINDS, jobs)
    if not skip_commands:
        available = [task for task in tasks if task.id not in result.unavailable]
        problems = symptom_problems(grader.toolchain, available, kinds or KINDS, jobs)
        result = replace(result, mismatches=(*result.mismatches, *problems))
    result = replace(result, unchanged=len(chosen) - len(tasks))
    receipts.record(result)
    for task_id, reason in result.unavailable.items():
        say(f"{task_id}: is unavailable. {reason}")
    print_report(as_json, *_report(result))
    if as_json:
        print_json(result.to_json())
    return 2 if result.invalid else 1 if result.mismatches else 0 if result.ok else 2


def _report(result: Validation) -> list[str]:
    # A broken evaluator gives every solution the same error.
    alike: dict[tuple[str, str], list[str]] = {}
    for problem in result.invalid:
        alike.setdefault((problem.task_id, problem.message), []).append(str(problem.solution))
    lines = [
        f"{task_id}: {first}{f' and {len(others)} more' if others else ''}: {message}"
        for (task_id, message), (first, *others) in alike.items()
    ]
    lines += map(str, result.mismatches)
    lines += [
        f"Not checked, for want of the real system: {counted(count, 'fixture')}. {absence}"
        for absence, count in Counter(problem.message for problem in result.unchecked).items()
    ]
    findings = [
        *([counted(len(result.mismatches), "problem")] if result.mismatches else []),
        *([f"{len(result.invalid)} not measured"] if result.invalid else []),
    ]
    outcome = ", ".join(findings) or ("all as expected" if result.ok else "nothing to check")
    checked = (
        f"{counted(len(result.graded), 'solution')} of {counted(len(result.task_ids), 'task')}"
    )
    values = [
        f"{solution.task.id}: {solution.name}: {measure.describe()}, {measure.change_tokens} tokens"
        for solution, verdict in result.graded
        if (measure := verdict.measure) and verdict.passed
    ]
    if result.unchanged:
        skipped = counted(result.unchanged, "task")
        lines.append(f"Skipped {skipped} that passed before, unchanged. --fresh checks them too.")
    return [*values, *lines, f"Checked {checked}: {outcome}."]
