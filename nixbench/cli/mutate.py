"""`mutate`."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from nixbench.authoring.mutation.audit import Audit, VariantResult, audit_plan, figures
from nixbench.authoring.mutation.plan import AuditScope, plan_tasks
from nixbench.authoring.mutation.settings import settings_file
from nixbench.authoring.solutions import split_by_availability
from nixbench.cli import settings
from nixbench.cli.options import jobs_option, json_option, task_filters
from nixbench.cli.output import print_json, print_report, say
from nixbench.support.errors import InputError
from nixbench.support.text import counted
from nixbench.support.trees import write_tree


@click.command()
@click.option("--only", type=click.Choice(["mutants", "rewrites"]), help="Make only these.")
@click.option("--reference-only", is_flag=True, help="Leave out the passing fixtures.")
@click.option("--sample", type=click.IntRange(min=1), metavar="N", help="Grade only N variants.")
@click.option("--seed", type=int, default=0, show_default=True, help="Chooses the sample.")
@click.option("--show-waived", is_flag=True, help="List each waived mutant with its reason.")
@click.option(
    "--keep",
    type=click.Path(file_okay=False, path_type=Path),
    help="Save each variant that shows a fault in this new folder, ready for `grade`.",
)
@task_filters
@jobs_option
@json_option
def mutate(
    only: str | None,
    reference_only: bool,
    sample: int | None,
    seed: int,
    show_waived: bool,
    keep: Path | None,
    jobs: int,
    as_json: bool,
    **filters: Any,
) -> int:
    """Check that evaluators reject broken solutions and accept reworded ones."""
    if keep and keep.exists() and any(keep.iterdir()):
        raise InputError(f"{keep}: is not empty. Give --keep a new folder.")
    tasks = settings.tasks(**filters)
    grader = settings.grader()
    available, unavailable = split_by_availability(grader, tasks)
    for task_id, reason in unavailable.items():
        say(f"{task_id}: is unavailable. {reason}")
    selection = AuditScope(only != "rewrites", only != "mutants", not reference_only, sample, seed)
    audits = []
    for plan in plan_tasks(available, selection):
        audits.append(audit := audit_plan(grader, plan, jobs, selection.has_every_mutant))
        print_report(as_json, *_report(audit, show_waived))
        if keep:
            _keep(audit, keep)
    total = figures(audits)
    if len(audits) != 1:
        print_report(as_json, _summary(counted(len(audits), "task"), total))
    if as_json:
        by_id = {audit.plan.task.id: audit.to_json() for audit in audits}
        print_json({**total, "tasks": by_id, "unavailable": unavailable})
    varied = any(audit.plan.variants for audit in audits)
    if available and not varied:
        say("Nothing could be varied: the audit needs a Nix file that a passing solution changes.")
    if total["invalid"] or not varied:
        return 2
    return int(any(a.problems for a in audits) or total["survived"] + total["rewrites_changed"] > 0)


def _report(audit: Audit, show_waived: bool) -> Iterator[str]:
    task_id = audit.plan.task.id
    yield from (f"note      {task_id}: {note}" for note in audit.plan.notes)
    yield from (f"unsound   {problem}" for problem in audit.problems)
    for finding in audit.findings:
        if finding.is_fault or (show_waived and finding.outcome == "waived"):
            yield _line(finding)
    file = settings_file(audit.plan.task)
    for pattern in audit.stale:
        yield f"stale     {file}: '{pattern}' matches no survivor. Remove it."
    yield _summary(task_id, figures([audit]))


def _line(finding: VariantResult) -> str:
    reason = f": {' '.join(finding.reason.split())}" if finding.reason else ""
    return f"{finding.outcome:<9} {finding.variant.name} ({finding.variant.change}){reason}"


def _summary(subject: str, total: dict[str, int]) -> str:
    invalid = f"; {total['invalid']} not measured" if total["invalid"] else ""
    if total["unchecked"]:
        invalid += f"; {total['unchecked']} not checked, for want of the real system"
    return (
        f"{subject}: {total['killed']} killed, {total['survived']} survived, "
        f"{total['waived']} waived; {total['rewrites_changed']} of "
        f"{counted(total['rewrites'], 'rewrite')} changed a verdict{invalid}."
    )


def _keep(audit: Audit, folder: Path) -> None:
    faulty = [finding.variant for finding in audit.findings if finding.is_fault]
    for number, variant in enumerate(faulty, start=1):
        name = re.sub(r"[^\w.]+", "-", variant.name.partition(": ")[2])[:120]
        write_tree(variant.workspace, folder / audit.plan.task.id / f"{number}-{name}")
