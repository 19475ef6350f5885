"""Remembering which tasks have passed `validate`, so that it can skip them until they change."""

import json
from collections.abc import Sequence
from pathlib import Path

import nixbench
from nixbench.authoring.validation import Validation
from nixbench.corpus.digests import content_hash
from nixbench.corpus.model import Task
from nixbench.grading.engine import Grader
from nixbench.grading.known import entry_for, keep
from nixbench.support.layout import data_root
from nixbench.support.scratch import remove_tree
from nixbench.toolchain.memo import remembered
from nixbench.toolchain.trees import tree_hash


class Receipts:
    """A receipt's name covers all but the real systems, which are slow to hash. It lists those."""

    def __init__(self, grader: Grader, tasks: Sequence[Task], commands: bool) -> None:
        self._grader, self._commands = grader, commands
        self._tasks = [task for task in tasks if not grader.unavailable(task)]
        self._files = self._files_now()

    def has_passed(self, task: Task) -> bool:
        try:
            used = json.loads(self._files[task.id].read_bytes())
        except (KeyError, OSError, ValueError):
            return False
        trees = self._grader.trees_of(task).items()
        return all(used[name] == tree_hash(name, path) for name, path in trees if name in used)

    def record(self, result: Validation) -> None:
        faulty = {problem.task_id for problem in (*result.mismatches, *result.invalid)}
        used: dict[str, dict[str, str]] = {name: {} for name in result.task_ids}
        for solution, verdict in result.graded:
            used[solution.task.id] |= {n: on.nar_hash for n, on in verdict.real_system.items()}
        # A task that was edited meanwhile has another file by now, and gets no receipt.
        for name, file in self._files_now().items() & self._files.items():
            if name in faulty:
                remove_tree(file)
            elif name in used:
                keep(file, used[name])

    def _files_now(self) -> dict[str, Path]:
        ours = [Path(nixbench.__file__).parent]
        ours += (data_root() / name for name in ("launchers", "nix", "vendor"))
        shared = [self._commands, [remembered(it, content_hash) for it in ours if self._tasks]]

        def file(task: Task) -> Path:
            own = [task.directory, task.seed, self._grader.trees_of(task)]
            fixtures = remembered(task.contracts, content_hash)
            return entry_for(self._grader, task, ["validate", shared, ascii(own), fixtures])

        return {task.id: file(task) for task in self._tasks}
