"""`new-record`."""

from pathlib import Path

import click
from msgspec.structs import asdict

from nixbench.analysis.measures import measure_of
from nixbench.authoring.records import set_record
from nixbench.cli import settings
from nixbench.cli.options import json_option
from nixbench.cli.output import print_result, warn
from nixbench.cli.study_options import NAMING, study_named
from nixbench.corpus.caches import CACHES
from nixbench.corpus.model import Task
from nixbench.grading.snapshot import take_snapshot
from nixbench.studies.loading import load_study
from nixbench.studies.records import Study
from nixbench.studies.running.artefacts import stored_snapshot
from nixbench.support.errors import InputError
from nixbench.support.scratch import scratch_dir
from nixbench.support.trees import read_tree


@click.command("new-record", epilog=NAMING)
@click.argument("task_id", metavar="TASK")
@click.option("--study", "name", metavar="STUDY", help="Take this study's best result.")
@click.option(
    "--folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Take this folder, laid over the starter.",
)
@json_option
def new_record(task_id: str, name: str | None, folder: Path | None, as_json: bool) -> None:
    """Make a result that beats the record of the open task TASK its reference.

    Read the result's diff first: it may have found a hole in the gates.
    """
    if (name is None) == (folder is None):
        raise click.UsageError("Give either --study or --folder.")
    task = settings.corpus([task_id]).task(task_id)
    if not task.measure:
        raise InputError(f"{task.id} is not an open task, so it has no record.")
    grader, seeds = settings.grader(), {0}
    if folder is None:
        study = load_study(study_named(str(name)), warn)
        folder = _best_snapshot(study, task)
        seeds.add(study.metadata.plan.seed or 0)
    with scratch_dir() as scratch:
        snapshot = take_snapshot([folder.resolve()], scratch / "files", grader.limits)
        measure = set_record(grader, task, read_tree(snapshot.path, CACHES), seeds)
    written = task.directory / "metadata.toml" if task.record_ratio else task.reference
    print_result(
        as_json,
        {"reference": str(written), "measure": asdict(measure)},
        f"Wrote {written}: {measure.describe()}.\n"
        "`nixbench regrade STUDY` puts a study on the new scale, with no call of its agent.",
    )


def _best_snapshot(study: Study, task: Task) -> Path:
    seen = [o for attempt in study.attempts for o in attempt.observations if o.task_id == task.id]
    scored = [(measure.relative, o.record) for o in seen if (measure := measure_of(o))]
    if not scored:
        raise InputError(f"{study.whereabouts}: has no result for {task.id}.")
    _, record = max(scored, key=lambda pair: pair[0])
    if record.holds_key:
        raise InputError(f"{record.artefacts}: holds a key. Remove it in a copy, and use --folder.")
    if (folder := study.artefacts_of(record)) is None:
        raise InputError(f"{record.artefacts}: is missing. Put the run's folder back.")
    return stored_snapshot(folder, record).path
