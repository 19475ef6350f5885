"""The folders that agents work in. They reveal nothing, and hold the work until it is stored.

$TMPDIR/nixbench-work-UID/CALL-ID/
    progress.json         how the call stands; out of the agent's sight
    stdout                what an agent with an adapter has printed
    sandbox/workspace/    what the agent edits
"""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from filelock import FileLock
from msgspec.structs import replace

from nixbench.agents.agent import Progress
from nixbench.agents.isolation.model import CallFolder
from nixbench.agents.isolation.sandbox import exit_status_in
from nixbench.agents.outcome import AgentOutcome, Attestation
from nixbench.agents.registry import registrations
from nixbench.agents.turn import Turn
from nixbench.corpus.model import Task
from nixbench.grading.snapshot import PROMPT_FILE, take_snapshot
from nixbench.sandbox.limits import Limits
from nixbench.sandbox.process import Exit
from nixbench.support.scratch import claim_folder, remove_tree

# Written in full before the call, so that the last note finds room on a disk that is full by then.
_PROGRESS_BYTES = 1 << 14


def workspaces_root() -> Path:
    """One folder for all of this user's runs, so that a sandbox can hide it as a whole."""
    return Path(tempfile.gettempdir()).resolve() / f"nixbench-work-{os.getuid()}"


class CallSpace:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.workspace = root / "sandbox/workspace"
        self.spool = root / "stdout"
        self._file = root / "progress.json"
        self._latest: Progress | None = None

    def prepare(self, task: Task, limits: Limits, prompt: str) -> None:
        """The starter as a snapshot holds it: writable, whatever the permissions of the corpus."""
        take_snapshot([task.starter], self.workspace, limits, task)
        (self.workspace / PROMPT_FILE).write_bytes(prompt.encode())
        self._file.write_bytes(b" " * _PROGRESS_BYTES)

    def note(self, progress: Progress) -> None:
        self._latest = progress
        with suppress(OSError), self._file.open("r+b", buffering=0) as file:
            file.write(msgspec.json.encode(progress).ljust(_PROGRESS_BYTES))

    def progress(self) -> Progress | None:
        """The last note, or the ending that the call reached when nobody was left to see it."""
        latest = self._latest
        if latest is None:
            try:
                latest = msgspec.json.decode(self._file.read_bytes(), type=Progress)
            except (OSError, msgspec.DecodeError):
                return None
        outcome, folder = latest.outcome, CallFolder(self.workspace.parent)
        if outcome.ending != "unfinished":
            return latest
        if outcome.attestation and self.spool.exists():
            outcome, last_sign = _replayed(outcome, outcome.attestation, self.spool), self.spool
        elif not outcome.attestation and exit_status_in(folder.root) == 0:
            outcome, last_sign = replace(outcome, ending="completed", returncode=0), folder.status
        else:
            return latest
        unseen = max(0, last_sign.stat().st_mtime - latest.noted_at)
        outcome = replace(outcome, duration_seconds=outcome.duration_seconds + unseen)
        return replace(latest, outcome=outcome)

    def tokens(self) -> int | None:
        return self._latest.outcome.usage.total_tokens if self._latest else None

    def holds_work(self) -> bool:
        progress = self.progress()
        return progress is not None and progress.outcome.ending != "unfinished"

    def release(self) -> None:
        self._latest = None
        self._file.unlink(missing_ok=True)


def _replayed(outcome: AgentOutcome, attestation: Attestation, spool: Path) -> AgentOutcome:
    turn = Turn(registrations()[attestation.adapter].translator())
    turn.stdout(spool.read_bytes() + b"\n")
    if not turn.finished:
        return outcome
    ending, _ = turn.conclude(Exit(0, False, 0))
    attestation = Attestation(
        attestation.adapter, ending == "completed", turn.terminal_event, turn.events
    )
    return replace(outcome, ending=ending, returncode=0, attestation=attestation, usage=turn.usage)


@contextmanager
def claim_call_space(call_id: str) -> Iterator[CallSpace]:
    """Lock a call's folder, and remove it afterwards unless it holds work that is not stored."""
    with _claimed(call_id, blocking=True) as space:
        yield space


def sweep_call_folders() -> None:
    """Remove what killed runs left of calls that had not ended."""
    for lock in workspaces_root().glob("*.lock"):
        with suppress(OSError), _claimed(lock.stem, blocking=False):
            pass


@contextmanager
def _claimed(call_id: str, blocking: bool) -> Iterator[CallSpace]:
    claim_folder(root := workspaces_root())
    space, lock = CallSpace(root / call_id), root / f"{call_id}.lock"
    with FileLock(lock, blocking=blocking):
        try:
            yield space
        finally:
            if not space.holds_work():
                remove_tree(space.root)
                lock.unlink(missing_ok=True)
