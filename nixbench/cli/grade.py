"""`grade`."""

from pathlib import Path

import click

from nixbench.cli import settings
from nixbench.cli.options import json_option
from nixbench.cli.output import print_json, print_text


@click.command()
@click.argument("task_id", metavar="TASK")
@click.argument(
    "folder", metavar="DIR", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option("--isolate-criteria", is_flag=True, help="Give each criterion a process of its own.")
@json_option
def grade(task_id: str, folder: Path, isolate_criteria: bool, as_json: bool) -> int:
    """Grade DIR, laid over the starter, as a solution to TASK."""
    task = settings.corpus([task_id]).task(task_id)
    verdict = settings.grader(isolate_criteria).grade(task, folder)
    if as_json:
        print_json(verdict.to_json())
    elif verdict.valid:
        outcome = "passed" if verdict.passed else "failed"
        print_text(f"{verdict.log()}{task.id}: {outcome}, {verdict.score:g}/{verdict.max_score:g}")
    else:
        print_text(verdict.log().rstrip())
    return 0 if verdict.passed else 1 if verdict.valid else 2
