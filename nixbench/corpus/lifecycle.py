"""Where each task stands, from draft to retired. It is no part of the corpus digest."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from nixbench.corpus.metadata import IDENTIFIER
from nixbench.support.documents import read_toml
from nixbench.support.errors import InputError
from nixbench.support.fields import Fields
from nixbench.support.files import write_atomically
from nixbench.support.text import printable

LIFECYCLE_FILE = "corpus/task-lifecycle.toml"

# Each state, and those that a task may move to from it.
MOVES = {
    "draft": ("calibrating", "retired"),
    "calibrating": ("draft", "active", "quarantined", "deprecated"),
    "active": ("calibrating", "quarantined", "deprecated"),
    "quarantined": ("calibrating", "deprecated"),
    "deprecated": ("retired",),
    "retired": (),
}
RELEASE_CONTROLLED = ("calibrating", "active", "quarantined", "deprecated")
_NEED_A_REASON = ("quarantined", "deprecated", "retired")
_HEADER = """\
# Written by `nixbench lifecycle set`. A task that is not listed is a draft.
schema_version = 1

[tasks]
"""


@dataclass(frozen=True)
class Standing:
    state: str = "draft"
    reason: str = ""


@dataclass(frozen=True)
class Lifecycle:
    file: Path
    entries: Mapping[str, Standing]

    def of(self, task_id: str) -> Standing:
        return self.entries.get(task_id, Standing())

    def moved(self, task_id: str, state: str, reason: str = "") -> "Lifecycle":
        """The caller checks the calibration that `active` needs."""
        now = self.of(task_id)
        if state != now.state and state not in MOVES[now.state]:
            ways = " or ".join(MOVES[now.state]) or "nothing else: give a new task a new id"
            raise InputError(
                f"{self.file}: {task_id} cannot go from {now.state} to {state}. "
                f"It can become {ways}."
            )
        reason = printable(reason.strip()) or (now.reason if state == now.state else "")
        if state in _NEED_A_REASON and not reason:
            raise InputError(f"{self.file}: say with --reason why {task_id} is {state}.")
        return replace(self, entries={**self.entries, task_id: Standing(state, reason)})

    def save(self) -> None:
        lines = []
        for task_id, standing in sorted(self.entries.items()):
            fields = (
                f"{key} = {json.dumps(value, ensure_ascii=False)}"
                for key, value in vars(standing).items()
                if value
            )
            lines.append(f"{task_id} = {{ {', '.join(fields)} }}\n")
        write_atomically(self.file, _HEADER + "".join(lines))


def load_lifecycle(root: Path) -> Lifecycle:
    file = root / LIFECYCLE_FILE
    if not file.exists():
        return Lifecycle(file, {})
    fields = Fields(read_toml(file), ("schema_version", "tasks"), file)
    if fields.integer("schema_version", 1) != 1:
        fields.refuse("schema_version", "must be 1. Upgrade NixBench to read a newer file.")
    listed = fields.raw("tasks", {})
    ids = list(filter(IDENTIFIER.fullmatch, listed)) if isinstance(listed, dict) else []
    tasks = fields.table("tasks", ids)
    entries = {}
    for task_id in ids:
        entry = tasks.table(task_id, ("state", "reason"))
        state = entry.choice("state", MOVES)
        reason = entry.text("reason", None if state in _NEED_A_REASON else "")
        entries[task_id] = Standing(state, reason)
    return Lifecycle(file, entries)
