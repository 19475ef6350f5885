"""`conformance`."""

from dataclasses import replace
from typing import Any

import click

from nixbench.authoring.real_systems import grade_both_ways
from nixbench.authoring.solutions import solutions_of, split_by_availability
from nixbench.cli import settings
from nixbench.cli.options import jobs_option, json_option, task_filters
from nixbench.cli.output import print_json, print_report
from nixbench.support.errors import InputError, SetupError
from nixbench.support.text import counted


@click.command()
@click.option(
    "--only",
    "names",
    metavar="NAME",
    multiple=True,
    help="Grade only this fixture, or `reference` or `starter`; repeatable.",
)
@task_filters
@jobs_option
@json_option
def conformance(names: tuple[str, ...], jobs: int, as_json: bool, **filters: Any) -> int:
    """Grade references, starters and fixtures with and without the real NixOS, Home Manager and
    nixpkgs. Exits 1 if any criterion comes out differently."""
    tasks = [t for t in settings.tasks(**filters) if t.real_system]
    grader = replace(settings.grader(False, filters["task_ids"]), real=True)
    for reason in split_by_availability(grader, tasks)[1].values():
        raise SetupError(reason)
    solutions = [s for task in tasks for s in solutions_of(task) if not names or s.name in names]
    if not solutions:
        raise InputError("There is nothing to compare. Choose tasks that have `real_system`.")
    result = grade_both_ways(grader, solutions, jobs)
    summary = (
        f"Graded {counted(len(solutions), 'solution')} both ways: {result.agreed} alike, "
        f"{result.abstained} by the real system alone, {counted(len(result.problems), 'problem')}."
    )
    print_report(as_json, *map(str, result.problems), summary)
    if as_json:
        print_json(result.to_json())
    return 1 if result.problems else 0
