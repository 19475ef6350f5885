"""The content-addressed identity of a corpus."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import msgspec

from nixbench.corpus.caches import CACHES
from nixbench.corpus.model import Corpus, Task
from nixbench.support.digests import json_digest, text_digest
from nixbench.support.layout import data_root
from nixbench.support.nar import nar_hash

ABSENT = "-"


@dataclass(frozen=True)
class TaskDigests:
    nar_hash: str
    contracts_nar_hash: str


@dataclass(frozen=True)
class EvaluatorDigests:
    """What every task's verdict depends on besides the task. It comes with NixBench."""

    kit: str
    shell_helper: str
    lib: str
    """The NAR hash that the pin gives for lib/."""


@dataclass(frozen=True)
class CorpusDigests:
    text: str
    """What `digest` is the SHA-256 of."""
    tasks: Mapping[str, TaskDigests]
    evaluator: EvaluatorDigests

    @property
    def digest(self) -> str:
        return text_digest(self.text)


def content_hash(path: Path) -> str:
    """What `nix hash path` gives once caches are removed, or ABSENT."""
    return nar_hash(path.resolve(), CACHES) if path.exists() else ABSENT


def task_digest(task: Task) -> str:
    return content_hash(task.directory)


def starter_digest(task: Task) -> str:
    """The same whether or not this machine has the task's upstream."""
    own = task.own_starter
    return task.upstream.digest_with(own) if task.upstream else content_hash(own)


def grading_digest(task: Task, shared: EvaluatorDigests) -> str:
    """Of all that decides the verdict on a snapshot: not of the fixtures, reference or docs."""
    idle = {task.prompt.name, "starter", "reference", "metadata.toml", *CACHES}
    if task.evaluator.suffix == ".nix":  # A shell evaluator is shown the task's docs as well.
        idle |= {path.name for path in task.directory.glob("*.md")}
    scaled: dict[str, object] = {}
    if goal := task.measure:  # Its scale runs from the one to the other.
        idle -= {"starter", "reference"}
        scaled["measure"] = (goal.unit, goal.scale, goal.change_tokens)
        if goal.record_ratio:
            scaled["record"] = (goal.record_ratio, starter_digest(task))
    files = (path for path in task.directory.iterdir() if path.name not in idle)
    return json_digest(
        {
            "files": {path.name: content_hash(path) for path in files},
            "evaluator": str(task.evaluator.relative_to(task.directory)),
            "rubric": [(c.id, float(c.points), c.required) for c in task.criteria],
            "max_score": float(task.max_score),
            "timeout_seconds": float(task.timeout_seconds),
            "builds": task.builds and sorted(task.tools),
            "shared": msgspec.to_builtins(shared),
            **scaled,
        }
    )


def evaluator_digests() -> EvaluatorDigests:
    from nixbench.toolchain.pin import load_pin

    return EvaluatorDigests(
        kit=content_hash(data_root() / "nix/kit"),
        shell_helper=_file_digest(data_root() / "vendor/nixpkgs-lib/nixbench-evaluator.sh"),
        lib=load_pin().lib_nar_hash,
    )


def corpus_digests(corpus: Corpus) -> CorpusDigests:
    """`corpus` must have been loaded whole. The text is described in docs/formats.md."""
    evaluator = evaluator_digests()
    tasks = {t.id: TaskDigests(task_digest(t), content_hash(t.contracts)) for t in corpus.tasks}
    manifest = corpus.manifest
    lines = [
        "nixbench-corpus 1",
        f"id {manifest.id}",
        f"version {manifest.version}",
        f"visibility {manifest.visibility}",
        f"lib {evaluator.lib}",
        f"kit {evaluator.kit}",
        f"shell-helper {evaluator.shell_helper}",
        *(f"task {i} {tasks[i].nar_hash} {tasks[i].contracts_nar_hash}" for i in sorted(tasks)),
    ]
    return CorpusDigests("".join(f"{line}\n" for line in lines), tasks, evaluator)


def _file_digest(path: Path) -> str:
    """By content alone: the file is sourced, so its executable bit means nothing."""
    return (
        text_digest(path.read_bytes().decode(errors="surrogateescape")) if path.exists() else ABSENT
    )
