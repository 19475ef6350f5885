"""`fixture pack` and `fixture unpack`."""

from pathlib import Path

import click

from nixbench.authoring.fixtures import pack_fixture
from nixbench.cli import settings
from nixbench.cli.options import json_option
from nixbench.cli.output import print_result
from nixbench.corpus.caches import CACHES
from nixbench.corpus.contracts import Base, base_files, fixture_names, load_fixture
from nixbench.grading.snapshot import PROMPT_FILE
from nixbench.support.errors import InputError, suggestion
from nixbench.support.trees import overlaid, read_tree, write_tree


@click.group()
def fixture() -> None:
    """Make a fixture from a folder, or lay one out as a folder."""


@fixture.command()
@click.argument("task_id", metavar="TASK")
@click.argument("name")
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--description", metavar="TEXT", help="What it shows. A new fixture needs one.")
@click.option("--failing", metavar="ID", multiple=True, help="A criterion it fails; repeatable.")
@click.option(
    "--outcome",
    type=click.Choice(["pass", "reject"]),
    help="[default: reject if a required criterion fails]",
)
@click.option(
    "--base",
    type=click.Choice(["reference", "starter"]),
    help="What to store the difference from.  [default: the closer]",
)
@click.option("--level", type=click.IntRange(min=1), help="Its rank among an open task's fixtures.")
@click.option("--cheat", is_flag=True, help="It cheats at an open task, and must score 0.")
@click.option("--overlay", is_flag=True, help="Keep the starter's files that FOLDER lacks.")
@json_option
def pack(
    task_id: str,
    name: str,
    folder: Path,
    base: Base | None,
    overlay: bool,
    as_json: bool,
    **case: object,
) -> None:
    """Store the workspace FOLDER as the fixture NAME, or replace that fixture's files."""
    task = settings.corpus([task_id]).task(task_id)
    starter = base_files(task, "starter")
    files = {path: e for path, e in read_tree(folder, CACHES).items() if path != PROMPT_FILE}
    workspace = overlaid(starter, files) if overlay else files
    written = pack_fixture(task, name, workspace, {k: v for k, v in case.items() if v}, base)
    deleted = sorted(starter.keys() - load_fixture(task, name).files.keys())
    deletes = f" It deletes {', '.join(deleted)}; --overlay keeps them." if deleted else ""
    document = {"fixture": str(written), "deleted": deleted}
    print_result(as_json, document, f"Wrote {written}.{deletes}")


@fixture.command()
@click.argument("task_id", metavar="TASK")
@click.argument("name")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@json_option
def unpack(task_id: str, name: str, folder: Path, as_json: bool) -> None:
    """Lay out the fixture NAME, or `reference` or `starter`, in the new folder FOLDER."""
    task = settings.corpus([task_id]).task(task_id)
    if folder.exists() and any(folder.iterdir()):
        raise InputError(f"{folder}: is not empty. Give a new folder.")
    if name in (names := fixture_names(task)):
        files = load_fixture(task, name).files
    elif name in ("reference", "starter"):
        files = base_files(task, name)
    else:
        raise InputError(f"{task.contracts}: has no fixture '{name}'.{suggestion(name, names)}")
    write_tree(files, folder)
    print_result(
        as_json,
        {"folder": str(folder.resolve()), "files": sorted(files)},
        f"Laid out {name} in {folder}.",
    )
