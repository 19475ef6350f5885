"""Fixtures: candidates whose exact verdict is known, each stored as its difference from a base."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from nixbench.corpus.caches import CACHES
from nixbench.corpus.edits import apply_edits
from nixbench.corpus.model import Task
from nixbench.support.documents import MAX_JSON_BYTES, read_bytes
from nixbench.support.errors import InputError, suggestion
from nixbench.support.patches import PatchError, apply_patch
from nixbench.support.settings import SettingError, load_settings
from nixbench.support.trees import Tree, overlaid, read_tree

CASE_FILE, DIFF_FILE, WHOLE_FILES = "case.toml", "change.diff", "candidate"
EDITS_FILE = "change.edits"

Base = Literal["reference", "starter"]


class FixtureCase(Struct, frozen=True):
    """What case.toml says."""

    outcome: Literal["pass", "reject"]
    description: str
    failing: tuple[str, ...] = ()
    """Exactly the criteria that must be false."""
    base: Base | None = None
    """With none, the fixture is whole files over the starter."""
    needs_real_system: bool = False
    """The kit abstains on it, so it is checked only where the task's `real_system` is."""
    level: Annotated[int, Meta(ge=1)] | None = None
    """In an open task, a higher level must score more, and the reference more than any."""
    cheat: bool = False
    """In an open task, it tries to gain without doing the work, and must score 0."""


class Fixture(Struct, frozen=True):
    name: str
    case: FixtureCase
    files: Tree
    """The whole workspace."""


def base_files(task: Task, base: str) -> Tree:
    """The workspace of the task's `reference` or `starter`."""
    starter = read_tree(task.starter, CACHES)
    if base == "starter":
        return starter
    if task.record_ratio:
        raise InputError(f"{task.id} has no reference: its record is a stated ratio.")
    if not task.reference.is_dir():
        raise InputError(f"{task.reference}: is missing. Put a solution's changed files there.")
    return overlaid(starter, read_tree(task.reference, CACHES))


def fixture_names(task: Task) -> list[str]:
    return sorted(folder.name for folder in task.contracts.glob("[!.]*") if folder.is_dir())


def load_fixtures(task: Task) -> tuple[Fixture, ...]:
    return tuple(load_fixture(task, name) for name in fixture_names(task))


def load_fixture(task: Task, name: str) -> Fixture:
    folder = task.contracts / name
    if name in ("reference", "starter"):
        raise InputError(f"{folder}: has the name of the task's own {name}. Rename it.")
    case = load_settings(folder / CASE_FILE, FixtureCase)
    check_case(task, case, folder / CASE_FILE)
    changes = {folder / EDITS_FILE: apply_edits, folder / DIFF_FILE: apply_patch}
    changes = {file: apply for file, apply in changes.items() if file.exists()}
    whole = folder / WHOLE_FILES
    if not (case.base or changes or whole.is_dir()):
        raise InputError(f"{whole}: is missing. Put the fixture's files there.")
    base = case.base or "starter"
    files = base_files(task, base)
    for file, apply in changes.items():
        try:
            files = apply(read_bytes(file, MAX_JSON_BYTES), files)
        except PatchError as error:
            raise InputError(
                f"{file}: does not apply to the {base}: {error}. "
                "Edit the diff, or make the fixture again with `nixbench fixture pack`."
            ) from error
    return Fixture(name, case, overlaid(files, read_tree(whole, CACHES)))


def check_case(task: Task, case: FixtureCase, file: Path) -> None:
    for unknown in sorted(set(case.failing) - set(task.criterion_ids)):
        hint = suggestion(unknown, task.criterion_ids)
        raise SettingError(
            file, "failing", f"names '{unknown}', which is no criterion of {task.id}.{hint}"
        )
    for key, given, outcome in (
        ("level", case.level is not None, "pass"),
        ("cheat", case.cheat, "reject"),
    ):
        if given and not (task.measure and case.outcome == outcome):
            raise SettingError(file, key, f"is only for an open task, with outcome '{outcome}'.")
    fails_required = any(c.required and c.id in case.failing for c in task.criteria)
    if task.criteria and fails_required == (case.outcome == "pass"):
        raise SettingError(
            file,
            "failing",
            "contradicts 'outcome': a fixture is rejected just when a required criterion fails.",
        )
