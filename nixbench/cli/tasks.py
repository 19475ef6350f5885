"""`list` and `show`."""

from typing import Any

import click
from msgspec.structs import asdict

from nixbench.cli import settings
from nixbench.cli.options import json_option, task_filters
from nixbench.cli.output import print_json, print_table, print_text
from nixbench.corpus.model import Task
from nixbench.corpus.prompts import prompt_text


@click.command("list")
@task_filters
@json_option
def list_tasks(as_json: bool, **filters: Any) -> None:
    """List the tasks."""
    tasks = settings.tasks(**filters)
    if as_json:
        print_json([_summary(task) for task in tasks])
    else:
        print_table(
            ("Task", "Category", "Difficulty", "Tier", "Name"),
            [(task.id, task.category, task.difficulty, task.tier, task.name) for task in tasks],
        )


@click.command()
@click.argument("task_id", metavar="TASK")
@json_option
def show(task_id: str, as_json: bool) -> None:
    """Show one task's prompt and criteria."""
    task = settings.corpus([task_id]).task(task_id)
    prompt = prompt_text(task)
    if as_json:
        rubric = [asdict(criterion) for criterion in task.criteria]
        print_json({**_summary(task), "rubric": rubric, "prompt": prompt})
        return
    print_text(f"{task.id}: {task.name} ({task.category}, {task.difficulty}, {task.tier} tier)\n")
    print_text(prompt)
    print_table(
        ("Criterion", "Points", "Required", "Failure class"),
        [
            (c.id, f"{c.points:g}", "yes" if c.required else "no", c.failure_class)
            for c in task.criteria
        ],
    )


def _summary(task: Task) -> dict[str, object]:
    return {
        "id": task.id,
        "name": task.name,
        "category": task.category,
        "difficulty": task.difficulty,
        "tier": task.tier,
        "max_score": task.max_score,
        "criteria": list(task.criterion_ids),
    }
