"""`merge`."""

import click

from nixbench.cli import settings
from nixbench.cli.options import json_option
from nixbench.cli.output import print_result, warn
from nixbench.cli.study_options import NAMING, studies_named
from nixbench.studies.loading import load_study
from nixbench.studies.merging import merge_studies, store_merged
from nixbench.support.text import counted


@click.command(epilog=NAMING)
@click.argument("names", metavar="STUDY...", nargs=-1, required=True)
@click.option("--task", "task_ids", metavar="ID", multiple=True, help="Only this task; repeatable.")
@json_option
def merge(names: tuple[str, ...], task_ids: tuple[str, ...], as_json: bool) -> None:
    """Join the shards of a study into a new study in the results folder.

    Logs and snapshots that lie in another results folder are copied. The shards stay as they are.
    """
    parts = [load_study(path, warn) for path in studies_named(names)]
    merged = merge_studies(parts, task_ids)
    path, lost = store_merged(merged, parts, settings.results_dir())
    if lost:
        warn(
            f"the logs and snapshots of {lost:,} of the tries were not found, so they "
            "cannot be viewed or regraded. Copy each shard's whole results folder to keep them."
        )
    tasks, trials = len(merged.metadata.plan.tasks), len(merged.trials)
    counts = {"task_count": tasks, "trial_count": trials}
    text = f"Merged {counted(trials, 'trial')} of {counted(tasks, 'task')}: {path}"
    print_result(as_json, {"study_path": str(path), "study_id": merged.id, **counts}, text)
