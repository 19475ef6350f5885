"""Making a better solution the record of an open task."""

import math
import re
from collections.abc import Collection
from pathlib import Path

from nixbench.authoring.fixtures import pack_fixture
from nixbench.corpus.contracts import base_files, load_fixtures
from nixbench.corpus.model import Task
from nixbench.grading.engine import Grader
from nixbench.grading.measure import Measure
from nixbench.support.documents import read_text
from nixbench.support.errors import InputError, SetupError
from nixbench.support.files import write_atomically
from nixbench.support.layout import refuse_installed
from nixbench.support.scratch import scratch_dir
from nixbench.support.trees import Tree, write_tree


def set_record(grader: Grader, task: Task, files: Tree, seeds: Collection[int]) -> Measure:
    """`files`, a workspace, must beat the record on each seed. That becomes the top fixture.

    Where the record is a stated ratio, only that changes. Gives the measure on the old scale.
    """
    refuse_installed(task.directory)
    starter = base_files(task, "starter")
    changed = {name: entry for name, entry in files.items() if starter.get(name) != entry}
    with scratch_dir() as scratch:
        write_tree(changed, scratch)
        measures = [_measure(grader, task.seeded(seed), scratch) for seed in sorted(seeds)]
    if task.record_ratio:
        _state_ratio(task, max((it.value or 0) / it.starter for it in measures))
        return measures[0]

    # Stored against the starter, the fixtures are whole whichever reference is in place.
    old, fixtures = base_files(task, "reference"), load_fixtures(task)
    level = 1 + max((fixture.case.level or 0 for fixture in fixtures), default=0)
    case = {"description": "An earlier record.", "level": level}
    workspaces = {fixture.name: fixture.files for fixture in fixtures}
    for name, workspace in workspaces.items():
        pack_fixture(task, name, workspace, {}, "starter")
    pack_fixture(task, f"earlier-record-{level}", old, case, "starter")
    with scratch_dir(task.directory.parent.parent) as drafts:
        write_tree(changed, drafts / "new")
        task.reference.rename(drafts / "old")
        (drafts / "new").rename(task.reference)
    for name, workspace in {**workspaces, f"earlier-record-{level}": old}.items():
        pack_fixture(task, name, workspace, {})
    return measures[0]


def _state_ratio(task: Task, ratio: float) -> None:
    file, rounded = task.directory / "metadata.toml", math.ceil(ratio * 1e5) / 1e5
    pattern = r"""(?m)^([^#\n]*record_ratio["']?\s*=\s*)[^\s,}#]+"""
    write_atomically(file, re.sub(pattern, rf"\g<1>{rounded}", read_text(file), count=1))


def _measure(grader: Grader, task: Task, overlay: Path) -> Measure:
    verdict = grader.grade(task, overlay)
    notes = " ".join(verdict.notes)
    if verdict.measure is None:
        raise SetupError(f"{task.id} cannot be graded: {notes}")
    if not verdict.measure.beats_record:
        found = f"{verdict.measure.describe()}. {notes}".strip()
        raise InputError(f"It does not beat the record of {task.id} on seed {task.seed}: {found}")
    return verdict.measure
