"""The metadata of a study that is about to run."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path

from nixbench.corpus.digests import content_hash, corpus_digests, task_digest
from nixbench.corpus.model import Corpus, Task
from nixbench.studies.protocol import ControlledProtocol
from nixbench.studies.records.model import (
    CorpusIdentity,
    Display,
    Metadata,
    Plan,
    PlannedTask,
    Source,
)


def new_id() -> str:
    """For a study or a run. IDs sort by time."""
    return f"{datetime.now(UTC):%Y%m%dT%H%M%SZ}-{os.urandom(4).hex()}"


def timestamp() -> str:
    return f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"


def corpus_identity(corpus: Corpus) -> CorpusIdentity:
    """`corpus` must have been loaded whole, without `only`."""
    manifest, digest = corpus.manifest, corpus_digests(corpus).digest
    return CorpusIdentity(
        manifest.id, manifest.version, manifest.visibility, digest, len(corpus.tasks)
    )


def plan_tasks(
    tasks: Sequence[Task], baseline_scores: Mapping[str, float] | None = None
) -> tuple[PlannedTask, ...]:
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
            prompt_digest=content_hash(task.prompt),
            starter_digest=content_hash(task.starter),
            baseline_score=(baseline_scores or {}).get(task.id),
        )
        for task in tasks
    )


def new_metadata(
    corpus: Corpus,
    protocol: ControlledProtocol,
    plan: Plan,
    display: Display | None = None,
    source: Source | None = None,
) -> Metadata:
    return Metadata(
        study_id=new_id(),
        created_at=timestamp(),
        corpus=corpus_identity(corpus),
        protocol=protocol,
        plan=plan,
        display=display or Display(),
        source=source,
        git_revision=_git_revision(corpus.root),
    )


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
