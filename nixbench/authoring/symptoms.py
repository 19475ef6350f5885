"""The check of `validate` that each prompt's command works where an agent runs."""

from collections.abc import Collection, Sequence
from itertools import product

from nixbench.agents.isolation.confinement import PROFILES, confine
from nixbench.agents.symptoms import symptom_problem
from nixbench.authoring.validation import Problem
from nixbench.corpus.model import Task
from nixbench.support.parallel import in_parallel
from nixbench.toolchain.model import Toolchain


def symptom_problems(
    toolchain: Toolchain, tasks: Sequence[Task], kinds: Collection[str], jobs: int
) -> list[Problem]:
    """Under each isolation profile that this machine has."""
    if not (tasks := [task for task in tasks if task.symptom]):
        return []
    profiles = PROFILES if toolchain.bubblewrap.usable else ("none",)
    confinements = [confine(toolchain, profile=p, built_in=True, trusted=True) for p in profiles]
    cases = list(product(tasks, [k for k in kinds if k != "contracts"], confinements))
    found = zip(cases, in_parallel(lambda case: symptom_problem(*case), cases, jobs), strict=True)
    return [Problem(task.id, kind, None, why) for (task, kind, _), why in found if why]
