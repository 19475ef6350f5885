"""The one way from a candidate to a verdict."""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import structs

from nixbench.corpus.model import Task
from nixbench.grading.backends.base import Backend, Local, Submission
from nixbench.grading.conditions import Conditions
from nixbench.grading.snapshot import Snapshot, take_snapshot
from nixbench.grading.verdict import Verdict, tidy
from nixbench.support.errors import InputError
from nixbench.support.parallel import in_parallel
from nixbench.support.scratch import scratch_dir


@dataclass(frozen=True)
class Grader(Conditions):
    """Safe to use from many threads. Setting a call's `stop` makes that call raise Cancelled."""

    backend: Backend = field(default_factory=Local, kw_only=True)

    @property
    def batches(self) -> bool:
        """Whether it is far quicker on one batch than on each candidate."""
        return self.backend.batches

    def unavailable(self, task: Task) -> str | None:
        """Why `task` cannot be graded, with the remedy."""
        return self.backend.unavailable(self, task)

    def grade(self, task: Task, *overlays: Path, stop: threading.Event | None = None) -> Verdict:
        """Grade the starter with each of `overlays` laid over it."""
        with scratch_dir() as scratch:
            return self.grade_snapshot(task, self.lay(task, overlays, scratch / "files"), stop)

    def grade_all(
        self,
        candidates: Iterable[tuple[Task, Sequence[Path]]],
        jobs: int,
        stop: threading.Event | None = None,
    ) -> list[Verdict]:
        """`grade`, for each task and its overlays."""
        if not self.batches:
            own = stop or threading.Event()
            return in_parallel(lambda c: self.grade(c[0], *c[1], stop=own), candidates, jobs, own)
        with scratch_dir() as scratch:
            batch = [
                (task, self.lay(task, overlays, scratch / str(number)))
                for number, (task, overlays) in enumerate(candidates)
            ]
            return self.grade_many(batch, jobs, stop)

    def lay(self, task: Task, overlays: Sequence[Path], destination: Path) -> Snapshot:
        for overlay in overlays:
            if not overlay.is_dir():
                raise InputError(f"{overlay}: is not a folder. Put the candidate's files there.")
        if task.upstream and self.obstacle(task):  # The verdict on it will say what is missing.
            return take_snapshot([], destination, self.limits)
        layers = [layer.resolve() for layer in (task.starter, *overlays)]
        seen_at = overlays[-1].absolute() if overlays else None
        return take_snapshot(layers, destination, self.limits, task, seen_at)

    def grade_snapshot(
        self, task: Task, snapshot: Snapshot, stop: threading.Event | None = None
    ) -> Verdict:
        return self.grade_many([(task, snapshot)], 1, stop)[0]

    def grade_many(
        self, candidates: Iterable[Submission], jobs: int, stop: threading.Event | None = None
    ) -> list[Verdict]:
        """The verdicts in order."""
        pairs, stop = list(candidates), stop or threading.Event()
        # A key must reach no store, an agent waits for a sample, and the rest has nothing to run.
        stays = [bool(s.secret or t.sample or s.refusal or self.unavailable(t)) for t, s in pairs]
        verdicts = {}
        for backend, here in ((Local(), True), (self.backend, False)):
            if chosen := [pair for pair, stay in zip(pairs, stays, strict=True) if stay == here]:
                verdicts[here] = iter(backend.grade(self, chosen, jobs, stop))
        return [
            structs.replace(verdict, notes=(*verdict.notes, *map(tidy, snapshot.notes)))
            for (_, snapshot), stay in zip(pairs, stays, strict=True)
            for verdict in [next(verdicts[stay])]
        ]
