"""`import`."""

from importlib.util import find_spec
from pathlib import Path

import click

from nixbench.cli import settings
from nixbench.cli.options import jobs_option, json_option
from nixbench.cli.output import print_json, print_report, say
from nixbench.cli.progress import ProgressLines
from nixbench.exports import importing
from nixbench.exports.harbor.jobs import read_job
from nixbench.studies.running.venue import Venue
from nixbench.support.errors import SetupError
from nixbench.support.text import counted


@click.command("import")
@click.argument("source", type=click.Path(exists=True, path_type=Path))
@click.option("--label", default="", help="The study's name in reports.")
@jobs_option
@json_option
def import_run(source: Path, label: str, jobs: int, as_json: bool) -> int:
    """Make a study of SOURCE: the folder of a Harbor job, or a log of Inspect.

    The work is graded again here. A job with several agents gives a study for each.
    """
    runs = read_job(source, say) if source.is_dir() else [_read_log(source)]
    venue = Venue(settings.corpus(), settings.grader(), settings.results_dir(), ProgressLines())
    studies = [importing.import_run(run, venue, jobs, label) for run in runs]
    for study in studies:
        cells, unmeasured = study.metadata.plan.cells(), study.open_cells()
        print_report(
            as_json,
            f"Imported {study.metadata.label}, with {len(cells) - len(unmeasured):,} of "
            f"{counted(len(cells), 'cell')} measured: {study.path}",
        )
    if as_json:
        print_json({"studies": [{"study_id": s.id, "study_path": str(s.path)} for s in studies]})
    return 0 if all(study.complete for study in studies) else 2


def _read_log(file: Path) -> importing.ForeignRun:
    if find_spec("inspect_ai") is None:
        raise SetupError(
            f"{file}: only Inspect can read its logs. Install NixBench with the extra `inspect`. "
            "For a Harbor job, give its folder."
        )
    from nixbench.exports.inspect.logs import read_log

    return read_log(file)
