"""Contract fixtures: candidates whose exact verdict is known."""

from dataclasses import dataclass
from pathlib import Path

from nixbench.corpus.model import Task
from nixbench.support.documents import read_toml
from nixbench.support.errors import InputError, suggestion
from nixbench.support.fields import Fields


@dataclass(frozen=True)
class Fixture:
    name: str
    passes: bool
    description: str
    failing: frozenset[str]
    """Exactly the criteria that must be false."""
    candidate: Path
    """Laid over the starter."""


def load_fixtures(task: Task) -> tuple[Fixture, ...]:
    if not task.contracts.is_dir():
        return ()
    folders = sorted(folder for folder in task.contracts.glob("[!.]*") if folder.is_dir())
    return tuple(_load_fixture(task, folder) for folder in folders)


def _load_fixture(task: Task, folder: Path) -> Fixture:
    if folder.name in ("reference", "starter"):
        raise InputError(f"{folder}: has the name of the task's own {folder.name}. Rename it.")
    file = folder / "case.toml"
    fields = Fields(read_toml(file), ("outcome", "description", "failing"), file)
    fixture = Fixture(
        name=folder.name,
        passes=fields.choice("outcome", ("pass", "reject")) == "pass",
        description=fields.text("description"),
        failing=frozenset(fields.texts("failing", ())),
        candidate=folder / "candidate",
    )
    for unknown in sorted(fixture.failing - set(task.criterion_ids)):
        hint = suggestion(unknown, task.criterion_ids)
        fields.refuse("failing", f"names '{unknown}', which is no criterion of {task.id}.{hint}")
    fails_required = any(c.required and c.id in fixture.failing for c in task.criteria)
    if task.criteria and fails_required == fixture.passes:
        fields.refuse(
            "failing",
            "contradicts 'outcome': a fixture is rejected just when a required criterion fails.",
        )
    if not fixture.candidate.is_dir():
        raise InputError(f"{fixture.candidate}: is missing. Put the fixture's files there.")
    return fixture
