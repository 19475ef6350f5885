"""Reading one task's folder, and refusing a malformed one."""

import math
import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from msgspec import structs

from nixbench.corpus.model import MEASURE, SMALL_CHANGE, Criterion, Task, TaskMetadata
from nixbench.support.documents import read_text
from nixbench.support.errors import InputError
from nixbench.support.scratch import entries_below
from nixbench.support.settings import SettingError, choose, load_settings

IDENTIFIER = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,99}")
IDENTIFIER_RULE = (
    "Start with a letter or a digit, and use at most 100 letters, digits, '-' and '_'."
)

_TOOL = re.compile(r"[\w.+-]+|nix>=\d+(\.\d+){0,2}", re.ASCII)


def load_task(
    directory: Path, contracts_dir: Path, categories: Collection[str], foreign: bool = False
) -> Task:
    """`foreign` is for a corpus with no vocabulary: its shell-evaluated tasks keep their own."""
    file = directory / "metadata.toml"
    metadata = load_settings(file, TaskMetadata)
    task = Task(
        **structs.asdict(metadata), directory=directory, contracts=contracts_dir / metadata.id
    )
    for key, problem in _open_faults(task):
        raise SettingError(file, key, problem)
    if task.measure:
        shared = (
            Criterion(id=SMALL_CHANGE, points=0, failure_class="large-change"),
            Criterion(id=MEASURE, points=task.max_score, failure_class="no-gain"),
        )
        task = structs.replace(task, criteria=task.criteria + shared)
    if task.upstream:
        task = structs.replace(task, needs_pinned_lib=True)
    evaluator = task.evaluator
    if not foreign or evaluator.suffix == ".nix":
        task = structs.replace(task, category=choose(task.category, categories, file, "category"))
    for key, problem in _faults(task, evaluator):
        raise SettingError(file, key, problem)
    _check_parts(task)
    return task


def check_identifier(value: str, role: str) -> None:
    if not IDENTIFIER.fullmatch(value):
        raise InputError(f"'{value}' cannot be {role}. {IDENTIFIER_RULE}")


def _faults(task: Task, evaluator: Path) -> Iterator[tuple[str, str]]:
    """Each key whose value has the right type but is wrong, with the cause and the remedy."""
    ids = {"id": task.id} | {f"criteria[{n}].id": c.id for n, c in enumerate(task.criteria)}
    for key in (key for key in ids if not IDENTIFIER.fullmatch(ids[key])):
        yield key, f"is '{ids[key]}'. {IDENTIFIER_RULE}"
    for misplaced, problem in (
        (not f"{evaluator}/".startswith(f"{task.directory}/"), "leaves the task"),
        (f"{evaluator}/".startswith(f"{task.directory}/starter/"), "agents would see"),
        (f"{evaluator}/".startswith(f"{task.directory}/reference/"), "is part of a solution"),
    ):
        if misplaced:
            yield "evaluator", f"is '{task.evaluator_name}', which {problem}. Move it into tests/."
    if not os.path.isfile(evaluator):
        yield (
            "evaluator",
            f"is '{task.evaluator_name}', which is no file. Create it, or fix the path.",
        )
    if not task.systems:
        yield "systems", 'is empty. Write ["any"], or name the systems.'
    if task.criteria:
        yield from (("criteria", problem) for problem in _rubric_faults(task))
    elif evaluator.suffix == ".nix":
        yield "criteria", "is missing. Add a [[criteria]] table for each check."
    if task.tools and not task.builds:
        yield "tools", "is only for build probes. Set `builds = true`, or remove it."
    for tool in (tool for tool in task.tools if not _TOOL.fullmatch(tool)):
        yield "tools", f"has '{tool}'. Give a program's bare name, or a version like 'nix>=2.26'."


def _open_faults(task: Task) -> Iterator[tuple[str, str]]:
    if (task.tier == "open") != (task.measure is not None):
        yield "tier", 'must be "open" just when there is a [measure] table. Mend one of the two.'
    if task.upstream and not task.record_ratio:
        yield "upstream", "is only for an open task with no reference. Set `measure.record_ratio`."
    if not task.measure:
        return
    if task.evaluator.suffix != ".nix":
        yield "evaluator", "must be a Nix file in an open task."
    if not (task.record_ratio or task.reference.is_dir()):
        yield "measure", f"needs a record. Put the best known solution in {task.reference}."
    if task.record_ratio and (task.reference.is_dir() or task.measure.scale != "cost"):
        yield "measure.record_ratio", "is only for a cost with no reference. Remove it."
    if not task.criteria:
        yield "criteria", "is missing. Add a [[criteria]] table for each gate."
    for number, gate in enumerate(task.criteria):
        if gate.id in (SMALL_CHANGE, MEASURE):
            yield f"criteria[{number}].id", f"is '{gate.id}', which every open task has. Remove it."
        if gate.points or not gate.required:
            yield f"criteria[{number}]", "is a gate. Give it `points = 0`, and leave it required."


def _rubric_faults(task: Task) -> Iterator[str]:
    ids, total = task.criterion_ids, sum(criterion.points for criterion in task.criteria)
    yield from (f"has the duplicate id '{id_}'. Rename one." for id_ in ids if ids.count(id_) > 1)
    if not math.isclose(total, task.max_score):
        remedy = f"max_score is {task.max_score:g}. Make them equal."
        yield f"has points that sum to {total:g}, but {remedy}"
    if not any(criterion.required for criterion in task.criteria):
        yield "has none that is required, so anything would pass. Require one."


def _check_parts(task: Task) -> None:
    starter = task.own_starter
    for link in (Path(entry.path) for entry in entries_below(task.directory) if entry.is_symlink()):
        target = Path(os.path.realpath(link))
        if not target.is_relative_to(task.directory):
            raise InputError(f"{link}: is a link that leaves the task. Replace it with a copy.")
        if link.is_relative_to(starter) and not target.is_relative_to(starter):
            raise InputError(f"{link}: is a link that leaves the starter. Replace it with a copy.")
    if not task.prompt.is_file():
        raise InputError(f"{task.prompt}: is missing. Write the request that agents get there.")
    if not read_text(task.prompt).strip():
        raise InputError(f"{task.prompt}: is empty. Write the request that agents get there.")
    if not starter.is_dir():
        raise InputError(f"{starter}: is missing. Put the project to be repaired there.")
