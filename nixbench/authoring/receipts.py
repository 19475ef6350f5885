"""Remembering which tasks have passed `validate`, so that it can skip them until they change."""

from collections.abc import Sequence
from pathlib import Path

import nixbench
from nixbench.corpus.digests import content_hash
from nixbench.corpus.model import Task
from nixbench.grading.engine import Grader
from nixbench.grading.known import entry_for
from nixbench.support.layout import data_root
from nixbench.toolchain.memo import remembered
from nixbench.toolchain.trees import tree_hash


def receipts_of(grader: Grader, tasks: Sequence[Task], commands: bool) -> dict[str, Path]:
    """For each task's ID, a file that exists if it passed with everything as it is now."""
    if not tasks:
        return {}
    ours = [Path(nixbench.__file__).parent]
    ours += (data_root() / name for name in ("launchers", "nix", "vendor"))
    harness = [remembered(folder, content_hash) for folder in ours]

    def receipt(task: Task) -> Path:
        trees = [tree_hash(*tree) for tree in grader.trees_of(task).items()]
        own = [str(task.directory), remembered(task.contracts, content_hash), task.seed, trees]
        return entry_for(grader, task, ["validate", harness, own, commands])

    return {task.id: receipt(task) for task in tasks if not grader.unavailable(task)}
