"""Moving tasks through the lifecycle, of which `active` needs a reviewed record."""

from collections.abc import Sequence

from nixbench.corpus.digests import corpus_digests
from nixbench.corpus.lifecycle import RELEASE_CONTROLLED, load_lifecycle
from nixbench.corpus.model import Corpus
from nixbench.publishing.releases.approval import load_approvals, why_ineligible


def move_tasks(corpus: Corpus, task_ids: Sequence[str], state: str, reason: str = "") -> list[str]:
    """Gives the reasons for refusing, and then no task is moved."""
    lifecycle, present = load_lifecycle(corpus.root), {task.id for task in corpus.tasks}
    for task_id in task_ids:
        # A task whose folder is gone can still be wound down, and retired in one step.
        if task_id not in lifecycle.entries or state not in ("draft", "deprecated", "retired"):
            corpus.task(task_id)
        gone = task_id not in present and lifecycle.of(task_id).state in RELEASE_CONTROLLED
        if gone and state == "retired":
            lifecycle = lifecycle.moved(task_id, "deprecated", reason)
        lifecycle = lifecycle.moved(task_id, state, reason)
    if state == "active":
        approvals, digests = load_approvals(corpus.root), corpus_digests(corpus)
        reasons = {task_id: why_ineligible(task_id, approvals, digests) for task_id in task_ids}
        if refusals := [f"{task_id}: {why}" for task_id, why in reasons.items() if why]:
            return refusals
    lifecycle.save()
    return []
