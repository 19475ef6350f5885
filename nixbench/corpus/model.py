"""What a corpus is made of."""

import os
import sys
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field, structs

from nixbench.corpus.upstream import Upstream
from nixbench.support.errors import InputError, suggestion
from nixbench.support.layout import data_root

Tier = Literal["core", "hard", "open"]
TIERS: tuple[Tier, ...] = get_args(Tier)
MAX_SEED = 2**53 - 1
Scale = Literal["cost", "share"]

# The two criteria that every open task has besides its own gates.
SMALL_CHANGE, MEASURE = "small-change", "measure"


class Criterion(Struct, frozen=True, kw_only=True):
    id: str
    points: Annotated[float, Meta(ge=0)]
    required: bool = True
    failure_class: str


class Symptom(Struct, frozen=True):
    """The command with which a prompt shows the fault."""

    command: str
    output: str
    """Text that it prints on the starter, and not on the reference."""
    fails: bool = True
    """False for a command that only prints a wrong value."""


class Goal(Struct, frozen=True, kw_only=True):
    """What an open task measures, and within which limits."""

    unit: Annotated[str, Meta(min_length=1, max_length=40)]
    scale: Scale
    """A cost is to fall, and is scored by its logarithm. A share is to rise."""
    budget_seconds: Annotated[float, Meta(ge=1, le=1e9)]
    """The agent's time, unless the run sets another."""
    change_tokens: Annotated[int, Meta(ge=1)]
    record_ratio: Annotated[float, Meta(gt=0, le=0.999)] | None = None
    """In place of a reference: the record is this share of the starter's cost."""


class TaskMetadata(Struct, frozen=True, kw_only=True):
    """What metadata.toml says."""

    id: str
    name: str
    category: str
    difficulty: Literal["easy", "medium", "hard"]
    tier: Tier = "core"
    timeout_seconds: Annotated[float, Meta(ge=1)] = 60.0
    """How long grading may take. An agent's time is set by the run."""
    max_score: Annotated[float, Meta(ge=1)] = 100.0
    systems: tuple[str, ...] = ("any",)
    criteria: tuple[Criterion, ...] = ()
    """Empty for a legacy task, which is scored by its evaluator's exit status."""
    evaluator_name: str = field(default="tests/check.nix", name="evaluator")
    builds: bool = False
    """Whether its evaluator uses build probes."""
    tools: tuple[str, ...] = ()
    """The programs that those need besides Bash and the base system."""
    needs_pinned_lib: bool = False
    real_system: tuple[Literal["nixpkgs", "home-manager"], ...] = ()
    """The trees that grade a candidate on which the kit abstains."""
    symptom: Symptom | None = None
    measure: Goal | None = None
    """Of an open task, and of no other."""
    upstream: Upstream | None = None


class Task(TaskMetadata, frozen=True, kw_only=True):
    directory: Path
    contracts: Path
    """The folder of this task's fixtures, which need not exist."""
    seed: int = 0
    """Draws an open task's hidden inputs."""
    sample: bool = False
    """The inputs are the samples, on which an agent measures its work, whatever the seed."""

    def seeded(self, seed: int | None) -> "Task":
        if seed is not None and not (isinstance(seed, int) and 0 <= seed <= MAX_SEED):
            raise InputError(f"The seed is {seed!r}. Give a whole number from 0 to {MAX_SEED}.")
        return self if seed is None or not self.measure else structs.replace(self, seed=seed)

    @property
    def evaluator(self) -> Path:
        return Path(os.path.realpath(self.directory / self.evaluator_name.replace("\0", "\ufffd")))

    @property
    def prompt(self) -> Path:
        return self.directory / "prompt.md"

    @property
    def own_starter(self) -> Path:
        """Without upstream's code."""
        return self.directory / "starter"

    @property
    def starter(self) -> Path:
        """Raises SetupError where this machine lacks the task's `upstream`."""
        return self.upstream.laid_out_with(self.own_starter) if self.upstream else self.own_starter

    @property
    def reference(self) -> Path:
        """Laid over the starter."""
        return self.directory / "reference"

    @property
    def record_ratio(self) -> float | None:
        """A task that has one has no reference."""
        return self.measure.record_ratio if self.measure else None

    @property
    def needs_home_manager(self) -> bool:
        return self.upstream is not None and self.upstream.name == "home-manager"

    @property
    def criterion_ids(self) -> tuple[str, ...]:
        return tuple(criterion.id for criterion in self.criteria)

    def runs_on(self, system: str) -> bool:
        return "any" in self.systems or system in self.systems


class Manifest(Struct, frozen=True):
    id: str
    version: str
    visibility: Literal["public", "private"]


class Corpus(Struct, frozen=True):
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
    machine = os.uname().machine.lower()
    return f"{'aarch64' if machine == 'arm64' else machine}-{sys.platform}"
