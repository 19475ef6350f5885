"""Every bundled evaluator gives the verdicts that its task promises."""

import os

import pytest

from nixbench.authoring.mutation.audit import audit_plan
from nixbench.authoring.mutation.plan import Selection, plan_tasks
from nixbench.authoring.validation import validate_tasks
from nixbench.grading.engine import Grader
from nixbench.support.layout import data_root

TASK_IDS = sorted(file.parent.name for file in data_root().glob("tasks/*/metadata.toml"))
JOBS = 1 if "PYTEST_XDIST_WORKER" in os.environ else min(os.cpu_count() or 1, 8)


def assert_validates(grader, task):
    if reason := grader.unavailable(task):
        # Only the want of the pinned lib may excuse a task: a missing tool is a failure.
        assert grader.toolchain.lib.kind == "offline" and "pinned" in reason, reason
        pytest.skip(reason)
    result = validate_tasks(grader, [task], jobs=JOBS)
    assert result.ok, "\n".join(map(str, (*result.mismatches, *result.invalid)))


@pytest.mark.parametrize("task_id", TASK_IDS)
def test_the_contracts_hold(each_toolchain, corpus, task_id):
    assert_validates(Grader(each_toolchain), corpus.task(task_id))


@pytest.mark.parametrize("task_id", TASK_IDS)
def test_isolated_criteria_agree_with_the_fast_path(toolchain, corpus, task_id):
    """Both must give each fixture its exact criterion vector."""
    assert_validates(Grader(toolchain, isolate_criteria=True), corpus.task(task_id))


@pytest.mark.parametrize(("tier", "size"), [("core", 100), ("hard", 8)])
def test_a_sample_of_the_mutation_audit(grader, corpus, tier, size):
    tasks = [task for task in corpus.select(tier=tier) if not grader.unavailable(task)]
    plans = plan_tasks(tasks, Selection(sample=size, seed=1))
    audits = [audit_plan(grader, plan, JOBS, has_every_mutant=False) for plan in plans]
    assert [str(problem) for audit in audits for problem in audit.problems] == []
    findings = [finding for audit in audits for finding in audit.findings]
    assert len(findings) == size
    assert [f"{f.variant.name}: {f.outcome} {f.reason}" for f in findings if f.is_fault] == []
