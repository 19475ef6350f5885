"""`calibration-report`, `calibration-approve`, `lifecycle` and `init-private-corpus`."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from nixbench.cli import settings
from nixbench.cli.options import json_option
from nixbench.cli.output import print_json, print_table, print_text, say, warn
from nixbench.corpus.lifecycle import MOVES, load_lifecycle
from nixbench.support.text import counted

if TYPE_CHECKING:
    from nixbench.analysis.calibration import CalibrationReport
    from nixbench.corpus.model import Corpus

_FILE = click.Path(dir_okay=False, path_type=Path)
_STATE = click.Choice(list(MOVES), case_sensitive=False)
# The state from which --all takes tasks to each other state.
_PROMOTED_FROM = {"calibrating": "draft", "active": "calibrating", "retired": "deprecated"}

_studies_option = click.option(
    "--studies-dir",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder of studies.  [default: studies/ in the results folder]",
)


@click.command("calibration-report")
@_studies_option
@click.option("--output", "-o", type=_FILE, required=True, help="Where to write the draft.")
@json_option
def calibration_report(studies_dir: Path | None, output: Path, as_json: bool) -> None:
    """Draft a calibration record for each task, from the studies of this exact corpus."""
    from nixbench.publishing.releases.approval import draft_calibration
    from nixbench.publishing.stored import require_replaceable, to_document, write_record

    require_replaceable(output, "ignored_studies", "a calibration draft")
    studies_dir = studies_dir or settings.results_dir() / "studies"
    report = draft_calibration(settings.corpus(), studies_dir, warn)
    write_record(output, report, "calibration")
    for study_id, reason in report.ignored_studies.items():
        warn(f"{study_id} is left out: {reason}.")
    if as_json:
        print_json(to_document(report))
    else:
        _print_calibration(report)
    say(f"Wrote {output}, from {counted(len(report.configurations), 'configuration')}.")


@click.command("calibration-approve")
@click.argument("draft", type=_FILE)
@click.argument("task_ids", metavar="[TASK]...", nargs=-1)
@click.option("--all", "every", is_flag=True, help="Every task that is calibrating or active.")
@click.option("--reviewer", required=True, metavar="NAME", help="Who reviewed the records.")
@click.option("--note", default="", help="Needed where nobody passes a task or a criterion.")
@_studies_option
@json_option
def calibration_approve(
    draft: Path,
    task_ids: tuple[str, ...],
    every: bool,
    reviewer: str,
    note: str,
    studies_dir: Path | None,
    as_json: bool,
) -> int:
    """Copy reviewed records from DRAFT to corpus/calibration.json. It activates nothing."""
    from nixbench.publishing.releases.approval import approve

    corpus = settings.corpus()
    chosen = _chosen(corpus, task_ids, every, ("calibrating", "active"))
    studies_dir = studies_dir or settings.results_dir() / "studies"
    refusals = approve(corpus, draft, studies_dir, chosen, reviewer, note)
    return _conclude(chosen, refusals, "approved", as_json)


@click.group()
def lifecycle() -> None:
    """Show and change where tasks stand. Only active tasks count in published scores."""


@lifecycle.command("list")
@click.option("--state", type=_STATE, help="Only the tasks in this state.")
@click.option(
    "--as-options", is_flag=True, help="Print them as --task options, for other commands."
)
@json_option
def list_states(state: str | None, as_options: bool, as_json: bool) -> None:
    """List the tasks with their states."""
    corpus = settings.corpus()
    states = load_lifecycle(corpus.root)
    ids = sorted({*states.entries, *(task.id for task in corpus.tasks)})
    listed = {i: states.of(i) for i in ids if state in (None, states.of(i).state)}
    if as_json:
        print_json([{"id": task_id, **vars(each)} for task_id, each in listed.items()])
    elif not as_options:
        print_table(
            ("Task", "State", "Reason"), [(i, s.state, s.reason) for i, s in listed.items()]
        )
    elif listed:
        print_text(" ".join(f"--task={task_id}" for task_id in listed))
    else:
        # No option at all would select every task.
        print_text("--task=")
        raise click.ClickException(f"No task is {state or 'there'}.")


@lifecycle.command("set")
@click.argument("state", type=_STATE)
@click.argument("task_ids", metavar="[TASK]...", nargs=-1)
@click.option("--all", "every", is_flag=True, help="Every task that is one step before the state.")
@click.option("--reason", default="", help="Needed to quarantine, deprecate or retire.")
@json_option
def set_state(
    state: str, task_ids: tuple[str, ...], every: bool, reason: str, as_json: bool
) -> int:
    """Move tasks to a state. `active` needs a reviewed calibration record."""
    from nixbench.publishing.releases.approval import move_tasks

    if every and state not in _PROMOTED_FROM:
        raise click.UsageError(f"Name the tasks that are to be {state}.")
    corpus = settings.corpus()
    chosen = _chosen(corpus, task_ids, every, (_PROMOTED_FROM.get(state, state), state))
    return _conclude(chosen, move_tasks(corpus, chosen, state, reason), f"now {state}", as_json)


@click.command("init-private-corpus")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--id", "corpus_id", default="held-out", show_default=True, help="Its public name.")
@json_option
def init_private_corpus(folder: Path, corpus_id: str, as_json: bool) -> None:
    """Start a held-out corpus in DIR, which must be outside the NixBench repository."""
    from nixbench.publishing import private_corpus

    root = private_corpus.init_private_corpus(folder, corpus_id)
    if as_json:
        print_json({"corpus_root": str(root), "id": corpus_id})
    else:
        print_text(
            f"Made {root}. Give it to any command as --corpus-root.\n"
            f"Its task '{private_corpus.EXAMPLE_TASK}' is public: replace it with your own."
        )


def _chosen(corpus: Corpus, named: Sequence[str], every: bool, states: Sequence[str]) -> list[str]:
    if every == bool(named):
        raise click.UsageError("Name some tasks, or give --all.")
    standing = load_lifecycle(corpus.root)
    chosen = [*named] or [task.id for task in corpus.tasks if standing.of(task.id).state in states]
    if not chosen:
        raise click.ClickException(f"No task is {states[0]}. See `nixbench lifecycle list`.")
    return list(dict.fromkeys(chosen))


def _conclude(task_ids: Sequence[str], refusals: Sequence[str], done: str, as_json: bool) -> int:
    if as_json:
        print_json({"ok": not refusals, "tasks": [] if refusals else task_ids, "reasons": refusals})
    elif refusals:
        print_text("\n".join([*refusals, "Refused: nothing was changed."]))
    else:
        print_text(f"{counted(len(task_ids), 'task')} {done}.")
    return 1 if refusals else 0


def _print_calibration(report: CalibrationReport) -> None:
    from nixbench.analysis.calibration import EVERYBODY, NOBODY, UNREPEATABLE
    from nixbench.publishing.reports.numbers import bounds, percent

    rows = [
        (
            task_id,
            str(task.agents),
            f"{task.passes}/{task.observations}",
            bounds(task.interval),
            "none" if (value := task.discrimination.value) is None else f"{value:.2f}",
            percent(task.timeout_rate),
            "; ".join(
                f"{flag}: {', '.join(names)}"
                for flag in (UNREPEATABLE, NOBODY, EVERYBODY)
                if (names := task.flagged(flag))
            ),
        )
        for task_id, task in report.tasks.items()
    ]
    header = ("Task", "Agents", "Solved", "95% interval", "Discrimination", "Timeouts", "Flags")
    print_table(header, rows)
    if excluded := len(report.excluded_attempts):
        print_text(f"The draft lists {counted(excluded, 'invalid or incomplete attempt')}.")
