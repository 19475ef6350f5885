"""`run`, `run-all`, `run-matrix`, `extend` and `regrade`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from nixbench.cli import scores, settings
from nixbench.cli.backend_options import backend_options
from nixbench.cli.config_options import config_options, fail_under_option, given_settings
from nixbench.cli.options import Command, jobs_option, json_option
from nixbench.cli.output import print_json, say, warn
from nixbench.cli.progress import ProgressLines, progress
from nixbench.cli.study_options import NAMING, study_named
from nixbench.config import RunConfig
from nixbench.studies.records import Cell, Study
from nixbench.studies.running.opening import Continuation
from nixbench.studies.running.resume_file import read_resume_file
from nixbench.studies.running.run import RunError, run_study
from nixbench.studies.running.venue import Venue
from nixbench.studies.store import load_continuable
from nixbench.support.errors import Cancelled
from nixbench.support.text import counted

_FILTERS = ("tasks", "category", "tier")

resume_option = click.option(
    "--resume", type=click.Path(path_type=Path), metavar="STUDY_PATH", help="Run its open cells."
)


def _result_options(command: Command) -> Command:
    return backend_options(fail_under_option(json_option(command)))


@click.command()
@click.argument("task_id", metavar="TASK")
@config_options(without=_FILTERS)
@resume_option
@_result_options
def run(task_id: str, resume: Path | None, **options: Any) -> int:
    """Run an agent on one task, and grade what it leaves."""
    return _one_study(resume, "resume", tasks=(task_id,), **options)


@click.command("run-all")
@config_options()
@resume_option
@_result_options
def run_all(resume: Path | None, **options: Any) -> int:
    """Run an agent on every core and hard task, and grade what it leaves."""
    return _one_study(resume, "resume", **options)


@click.command(epilog=NAMING)
@click.argument("name", metavar="STUDY")
@config_options(without=["shard"])
@_result_options
def extend(name: str, **options: Any) -> int:
    """Add trials or tasks to a study, and pay only for the new cells.

    --trials is the number wanted in all. --task, --category and --tier name tasks to add.
    """
    return _one_study(study_named(name), "extend", **options)


@click.command("run-matrix")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--fresh", is_flag=True, help="Start new studies, and leave the earlier ones.")
@config_options("cells", "pace", without=[*_FILTERS, "trials"])
@_result_options
def run_matrix(
    file: Path, fresh: bool, fail_under: float | None, as_json: bool, **options: Any
) -> int:
    """Run the configurations in FILE side by side. Running it again resumes or extends them."""
    from nixbench.studies.running import matrix, matrix_file

    def show(studies: Sequence[Study]) -> str:
        if as_json:
            print_json({"studies": [scores.study_document(study) for study in studies]})
        else:
            scores.print_overview(studies)
        return "To finish the matrix, run this command again."

    wanted = matrix_file.read_matrix(file, given_settings(options))
    return _run(lambda venue: matrix.run_matrix(wanted, venue, fresh), show, fail_under)


@click.command(epilog=NAMING)
@click.argument("name", metavar="STUDY")
@click.option(
    "--skip-changed", is_flag=True, help="Leave out tasks whose prompt or starter has changed."
)
@click.option(
    "--seed",
    type=click.IntRange(min=0),
    metavar="N",
    help="Draw the hidden inputs of open tasks afresh.  [default: the study's]",
)
@jobs_option
@_result_options
def regrade(
    name: str,
    skip_changed: bool,
    seed: int | None,
    jobs: int,
    fail_under: float | None,
    as_json: bool,
) -> int:
    """Grade a study's stored snapshots with today's evaluators, into a new study."""
    from nixbench.studies.running import regrading

    source = load_continuable(path := study_named(name))
    for warning in source.warnings:
        warn(f"{source.id}: {warning}")
    stored = read_resume_file(path)
    settings.default_folders(results_dir=source.results_dir)
    settings.default_folders(corpus_root=stored.corpus_root, tasks_dir=stored.tasks_dir)
    venue = Venue(settings.corpus(), settings.grader(), settings.results_dir(), ProgressLines())
    study, before = regrading.regrade(source, venue, jobs, skip_changed, seed), _results(source)
    changed = [cell for cell, result in _results(study).items() if before.get(cell) != result]
    if as_json:
        print_json({**scores.study_document(study), "changed": [c.to_json() for c in changed]})
    else:
        scores.print_scores(study)
    say(f"{counted(len(changed), 'verdict')} changed. The new study: {study.path}")
    _say_next_steps([study], scores.how_to_finish(study))
    return scores.exit_status([study], fail_under)


def _one_study(
    earlier: Path | None, how: Continuation, fail_under: float | None, as_json: bool, **options: Any
) -> int:
    def show(studies: Sequence[Study]) -> str:
        if as_json:
            print_json(scores.study_document(studies[0]))
        else:
            scores.print_scores(studies[0])
        return scores.how_to_finish(studies[0])

    config = RunConfig(**given_settings(options))
    if earlier:
        stored = read_resume_file(earlier)
        config = stored.amended(given_settings(options))
        settings.default_folders(corpus_root=stored.corpus_root, tasks_dir=stored.tasks_dir)
    return _run(lambda venue: [run_study(config, venue, earlier, how)], show, fail_under)


def _run(
    measure: Callable[[Venue], Sequence[Study]],
    show: Callable[[Sequence[Study]], str],
    fail_under: float | None,
) -> int:
    """`show` prints the studies, and gives the way to finish them."""
    corpus, grader = settings.corpus(), settings.grader()
    try:
        with progress() as display:
            studies = measure(Venue(corpus, grader, settings.results_dir(), display, display.stop))
    except RunError as error:
        _say_next_steps(error.studies, show(error.studies))
        raise error.__cause__ or error from None
    _say_next_steps(studies, show(studies))
    if display.stop.is_set():
        raise Cancelled
    return scores.exit_status(studies, fail_under)


def _say_next_steps(studies: Sequence[Study], how_to_finish: str) -> None:
    if any(study.open_cells() for study in studies):
        say(f"What was measured is stored. {how_to_finish}")
    elif studies[0].metadata.plan.shard:
        say("When every shard has run, join them with `nixbench merge`.")
    else:
        scores.say_next_steps(studies)


def _results(study: Study) -> dict[Cell, object]:
    return {
        Cell(seen.task_id, seen.trial): (seen.passed, seen.score, seen.criteria)
        for attempt in study.attempts
        for seen in attempt.observations
    }
