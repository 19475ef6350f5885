"""`--backend derivation`: one `nix build` for a whole batch of snapshots."""

import json
import re
import shutil
import sys
import threading
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from nixbench.corpus.model import Corpus, Task, host_system
from nixbench.grading.backends.base import Backend, Cached, Submission, read_verdict
from nixbench.grading.backends.builder import DIAGNOSTICS, INVALID_MARK, RESULT
from nixbench.grading.backends.flake import Flake, for_nix
from nixbench.grading.conditions import Conditions
from nixbench.grading.judging import judge
from nixbench.grading.verdict import Origin, Verdict
from nixbench.sandbox.limits import Limits
from nixbench.support.documents import read_json
from nixbench.support.errors import InputError, SetupError
from nixbench.support.layout import data_root
from nixbench.support.nar import nar_hash
from nixbench.support.scratch import scratch_dir
from nixbench.support.text import shorten
from nixbench.toolchain.stores import real_path, store_uri

# Nix does not move a build whose builder died, but the next `nix build` passes that builder over.
_ROUNDS = 3
_BUILD_TIMEOUT_SECONDS = 3600
_INVALID = re.compile(rf"{INVALID_MARK} (\S+) (\{{.*\}})")


class Build(NamedTuple):
    derivation: str
    output: str


@dataclass(frozen=True)
class Derivations:
    flake: Flake
    builders: str | None = None
    max_jobs: int | None = None
    batches = True

    def unavailable(self, conditions: Conditions, task: Task) -> str | None:
        problem = conditions.obstacle(_unbuilt(task))
        if task.needs_home_manager and self.flake.on_host and not problem:
            return f"{task.id} needs Home Manager, which the host's toolchain lacks. Grade locally."
        # What a builder has is for it to say. But the host's toolchain builds with this machine's
        # tools and bubblewrap, and on macOS no toolchain has a sandbox.
        elsewhere = self.max_jobs == 0 and conditions.toolchain.bubblewrap.usable
        here = (self.flake.on_host and not elsewhere) or sys.platform != "linux"
        return conditions.obstacle(task if here else _unbuilt(task))

    def grade(
        self, conditions: Conditions, batch: Sequence[Submission], jobs: int, stop: threading.Event
    ) -> list[Verdict]:
        try:
            builds = self._instantiate(conditions, batch, stop)
            verdicts = self._build(conditions, batch, builds, jobs, stop)
        except SetupError as error:
            return [conditions.unmeasured(task, str(error)) for task, _ in batch]
        for at, (task, snapshot) in enumerate(batch):
            # A derivation has no reference, by which to tell whether the candidate caused this.
            if verdicts[at].invalid_reason == "evaluator-error":
                here = judge(conditions, task, snapshot, stop)
                verdicts[at] = here if here.valid else verdicts[at]
        return verdicts

    def _instantiate(
        self, conditions: Conditions, batch: Sequence[Submission], stop: threading.Event
    ) -> list[Build]:
        common = {
            "system": host_system(),
            "limits": dict(asdict(conditions.limits).items() - asdict(Limits()).items()),
            "isolateCriteria": conditions.isolate_criteria,
        }
        with scratch_dir() as folder:
            request = []
            # Under plain names, since the request is JSON and a snapshot's path need not be text.
            for number, (task, snapshot) in enumerate(batch):
                shutil.copytree(snapshot.path, folder / str(number), symlinks=True)
                entry = {"task": task.id, "seed": task.seed, "snapshot": str(number)}
                request.append(common | entry)
            (folder / "request.json").write_bytes(for_nix(request))
            listing = self.flake.output(
                *("nix-instantiate", "--eval", "--strict", "--json", "--read-write-mode"),
                str(data_root() / "nix/flake/batch.nix"),
                *("--argstr", "flake", self.flake.reference, "--argstr", "folder", str(folder)),
                stop=stop,
            )
        return [Build(**entry) for entry in json.loads(listing)]

    def _build(
        self,
        conditions: Conditions,
        batch: Sequence[Submission],
        builds: Sequence[Build],
        jobs: int,
        stop: threading.Event,
    ) -> list[Verdict]:
        options = ["--max-jobs", str(jobs if self.max_jobs is None else self.max_jobs)]
        options += ("--builders", self.builders) if self.builders is not None else ()
        options += ("--timeout", str(_BUILD_TIMEOUT_SECONDS), "--keep-going", "--no-link", "-L")
        # A grading is short, and Nix would look for a free builder only every five seconds.
        options += ("--build-poll-interval", "1")
        missing, log = set(builds), ""
        reported: dict[str, str] = {}
        for _ in range(_ROUNDS):
            # A derivation that said why it is invalid would only say so again.
            pending = sorted(f"{b.derivation}^out" for b in missing if b.output not in reported)
            if not pending:
                break
            done = self.flake.run(self.flake.command("nix", "build", *options, *pending), stop)
            log = done.stderr.decode(errors="replace")
            reported.update(_INVALID.findall(log))
            missing = self._absent(missing, stop)

        verdicts = []
        with scratch_dir() as scratch:
            root = self._readable(set(builds) - missing, scratch, stop)
            for (task, snapshot), build in zip(batch, builds, strict=True):
                try:
                    if build in missing:
                        verdict = _failure(conditions, task, build, reported.get(build.output), log)
                    else:
                        folder = real_path(root, build.output)
                        graded, verdict = _read_output(conditions, task, folder, build.derivation)
                        if graded != nar_hash(snapshot.path):
                            raise InputError(f"{build.derivation}: graded another snapshot.")
                except (InputError, OSError) as error:
                    verdict = conditions.unmeasured(task, str(error))
                origin = verdict.origin or Origin("derivation", build.derivation)
                verdicts.append(structs.replace(verdict, origin=origin))
        return verdicts

    def _absent(self, builds: set[Build], stop: threading.Event) -> set[Build]:
        query = ("nix-store", "--check-validity", "--print-invalid", *(b.output for b in builds))
        invalid = set(self.flake.output(*query, stop=stop).split())
        return {build for build in builds if build.output in invalid}

    def _readable(self, builds: set[Build], scratch: Path, stop: threading.Event) -> Path:
        """The root of a store on this machine that has the outputs."""
        if self.flake.store is None or not builds:
            return self.flake.root or Path("/")
        copy = ("nix", "copy", "--no-check-sigs", "--to", store_uri(scratch))
        self.flake.output(*copy, *(build.output for build in builds), stop=stop)
        return scratch


def already_built(conditions: Conditions, corpus: Corpus, outputs: Mapping[str, str]) -> Backend:
    """Knows the verdicts of `outputs`, which maps built derivations to them, and no others."""
    cache = Cached(_Nowhere())
    for derivation, output in outputs.items():
        result = read_json(Path(output, RESULT))
        task = corpus.task(result["task_id"]).seeded(result.get("seed"))
        graded, verdict = _read_output(conditions, task, Path(output), derivation)
        cache.known[task.id, task.seed, graded] = verdict
    return cache


class _Nowhere:
    batches = False

    def unavailable(self, conditions: Conditions, task: Task) -> str | None:
        return conditions.obstacle(_unbuilt(task))

    def grade(
        self, conditions: Conditions, batch: Sequence[Submission], jobs: int, stop: threading.Event
    ) -> list[Verdict]:
        cause = "No derivation graded the snapshot {}."
        return [conditions.unmeasured(task, cause.format(nar_hash(s.path))) for task, s in batch]


def _unbuilt(task: Task) -> Task:
    return structs.replace(task, builds=False)


def _read_output(
    conditions: Conditions, task: Task, folder: Path, derivation: str
) -> tuple[str, Verdict]:
    """The NAR hash of what was graded, and the verdict."""
    verdict, document = read_verdict(conditions, task, (folder / RESULT).read_bytes(), derivation)
    return str(document.get("snapshot_nar_hash")), structs.replace(
        verdict,
        diagnostics=(folder / DIAGNOSTICS).read_text(errors="replace"),
        origin=Origin("derivation", derivation, verdict.nix_version),
    )


def _failure(
    conditions: Conditions, task: Task, build: Build, reported: str | None, log: str
) -> Verdict:
    if (
        reported
        and not (said := read_verdict(conditions, task, reported, build.derivation)[0]).valid
    ):
        return said
    cause = shorten(" ".join(log[max(log.find("error:"), 0) :].split()), 600)
    return conditions.unmeasured(
        task, f"{build.derivation} was not built ({cause}). Check the builders, and grade again."
    )
