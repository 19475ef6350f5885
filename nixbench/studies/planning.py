"""The metadata of a study that is about to run."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from nixbench.config import Identity
from nixbench.corpus.digests import (
    content_hash,
    corpus_digests,
    evaluator_digests,
    grading_digest,
    starter_digest,
    task_digest,
)
from nixbench.corpus.model import Corpus, Task
from nixbench.corpus.prompts import prompt_text
from nixbench.studies.records import (
    CorpusIdentity,
    Display,
    Metadata,
    Plan,
    PlannedTask,
    Source,
    SourceKind,
)
from nixbench.support.digests import text_digest


def new_id() -> str:
    """For a study or a run. IDs sort by time."""
    return f"{datetime.now(UTC):%Y%m%dT%H%M%SZ}-{os.urandom(4).hex()}"


def timestamp() -> str:
    return f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"


def corpus_identity(corpus: Corpus) -> CorpusIdentity:
    """`corpus` must have been loaded whole, without `only`."""
    manifest, digest = corpus.manifest, corpus_digests(corpus).digest
    counts = len(corpus.tasks), sum(task.tier == "open" for task in corpus.tasks)
    return CorpusIdentity(manifest.id, manifest.version, manifest.visibility, digest, *counts)


def prompt_digest(task: Task) -> str:
    return text_digest(prompt_text(task)) if task.measure else content_hash(task.prompt)


def plan_tasks(
    tasks: Sequence[Task], baseline_scores: Mapping[str, float] | None = None
) -> tuple[PlannedTask, ...]:
    shared = evaluator_digests()
    return tuple(
        PlannedTask(
            id=task.id,
            name=task.name,
            category=task.category,
            difficulty=task.difficulty,
            tier=task.tier,
            max_score=task.max_score,
            criteria=task.criteria,
            digest=task_digest(task),
            prompt_digest=prompt_digest(task),
            starter_digest=starter_digest(task),
            baseline_score=(baseline_scores or {}).get(task.id),
            grading_digest=grading_digest(task, shared),
        )
        for task in tasks
    )


def new_metadata(
    corpus: Corpus,
    protocol: Identity,
    plan: Plan,
    display: Display | None = None,
) -> Metadata:
    return Metadata(
        study_id=new_id(),
        created_at=timestamp(),
        corpus=corpus_identity(corpus),
        protocol=protocol,
        plan=plan,
        display=display or Display(),
        git_revision=_git_revision(corpus.root),
    )


def derived(metadata: Metadata, kind: SourceKind, parents: Sequence[Metadata]) -> Metadata:
    """`metadata`, for a study that takes over tries from `parents`."""
    foreign = {each for parent in parents for each in parent.foreign_configurations}
    if kind != "regrade":  # That makes every verdict anew, for calls of the same agent.
        foreign |= {parent.configuration_id for parent in parents} - {metadata.configuration_id}
    study_ids = tuple(sorted(parent.study_id for parent in parents))
    if kind == "extend":
        study_ids += tuple(old for p in parents if p.source for old in p.source.study_ids)
    source = Source(kind, study_ids, parents[0].corpus.digest, tuple(sorted(foreign)))
    environments = {k: v for parent in parents for k, v in parent.timing_environments.items()}
    return replace(metadata, source=source, timing_environments=environments)


def _git_revision(root: Path) -> str | None:
    if not (root / ".git").exists():
        return None
    try:
        done = subprocess.run(
            ["git", "-C", root, "rev-parse", "HEAD"], capture_output=True, text=True, check=True
        )
    except (OSError, subprocess.CalledProcessError):
        return None
    return done.stdout.strip()
