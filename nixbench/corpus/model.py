"""What a corpus is made of."""

import platform
import sys
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from nixbench.support.errors import InputError, suggestion
from nixbench.support.layout import data_root

TIERS = ("core", "hard")
DIFFICULTIES = ("easy", "medium", "hard")


@dataclass(frozen=True)
class Criterion:
    id: str
    points: float
    required: bool
    failure_class: str


@dataclass(frozen=True)
class Task:
    id: str
    name: str
    category: str
    difficulty: str
    tier: str
    timeout_seconds: float
    """How long grading may take. An agent's time is set by the run."""
    max_score: float
    systems: tuple[str, ...]
    criteria: tuple[Criterion, ...]
    """Empty for a legacy task, which is scored by its evaluator's exit status."""
    directory: Path
    evaluator: Path
    contracts: Path
    """The folder of this task's fixtures, which need not exist."""
    builds: bool = False
    """Whether its evaluator uses build probes."""
    tools: tuple[str, ...] = ()
    """The programs that those need besides Bash and the base system."""
    needs_pinned_lib: bool = False

    @property
    def prompt(self) -> Path:
        return self.directory / "prompt.md"

    @property
    def starter(self) -> Path:
        return self.directory / "starter"

    @property
    def reference(self) -> Path:
        """Laid over the starter."""
        return self.directory / "reference"

    @property
    def criterion_ids(self) -> tuple[str, ...]:
        return tuple(criterion.id for criterion in self.criteria)

    def runs_on(self, system: str) -> bool:
        return "any" in self.systems or system in self.systems


@dataclass(frozen=True)
class Manifest:
    id: str
    version: str
    visibility: str
    """`public` or `private`."""


@dataclass(frozen=True)
class Corpus:
    root: Path
    tasks_dir: Path
    contracts_dir: Path
    manifest: Manifest
    categories: tuple[str, ...]
    tasks: tuple[Task, ...]
    """Sorted by id."""

    def task(self, task_id: str) -> Task:
        for task in self.tasks:
            if task.id == task_id:
                return task
        hint = suggestion(task_id, [task.id for task in self.tasks]) or " See `nixbench list`."
        if self.root == data_root():
            hint += " For a corpus of your own, give --corpus-root."
        raise InputError(f"{self.tasks_dir}: has no task '{task_id}'.{hint}")

    def select(
        self, ids: Collection[str] = (), category: str | None = None, tier: str | None = None
    ) -> tuple[Task, ...]:
        """The tasks that meet every filter given. An empty selection is an error."""
        wanted = {self.task(task_id).id for task_id in ids}
        known = {*self.categories, *(task.category for task in self.tasks)}
        if category is not None and category not in known:
            raise InputError(f"There is no category '{category}'.{suggestion(category, known)}")
        chosen = tuple(
            task
            for task in self.tasks
            if (not wanted or task.id in wanted)
            and category in (None, task.category)
            and tier in (None, task.tier)
        )
        if not chosen:
            raise InputError(f"{self.tasks_dir}: no task matches. See `nixbench list`.")
        return chosen


def host_system() -> str:
    """This machine, as Nix names it."""
    machine = platform.machine().lower()
    return f"{'aarch64' if machine == 'arm64' else machine}-{sys.platform}"
