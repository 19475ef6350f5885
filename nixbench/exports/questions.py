"""Which tasks another framework gets, and what is recorded of each so that a run can come back."""

from collections.abc import Collection

from msgspec import Struct

from nixbench.config import DEFAULT_TIMEOUT_SECONDS
from nixbench.corpus.digests import content_hash, starter_digest
from nixbench.corpus.model import Corpus, Task
from nixbench.support.digests import json_digest


class Question(Struct, frozen=True):
    """One task, as an agent was given it."""

    task_id: str
    digest: str
    """Of the prompt and the starter. Work answers every task that has the same."""
    seed: int
    seconds: float | None

    @classmethod
    def of(cls, task: Task, seconds: float | None = None) -> "Question":
        digest = json_digest([content_hash(task.prompt), starter_digest(task)])
        return cls(task.id, digest, task.seed, seconds)


def usual_seconds(task: Task) -> float:
    return task.measure.budget_seconds if task.measure else DEFAULT_TIMEOUT_SECONDS


def choose(
    corpus: Corpus, ids: Collection[str], category: str | None, tier: str | None, seed: int
) -> list[Task]:
    """As `run-all` does: open tasks must be asked for."""
    tasks = corpus.select(ids, category, tier)
    usual = [task for task in tasks if ids or tier or not task.measure]
    return [task.seeded(seed) for task in usual or tasks]
