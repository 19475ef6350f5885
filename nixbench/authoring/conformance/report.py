"""Running every conformance suite, and counting what came of it."""

import threading
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from nixbench.authoring.conformance.cases import Agreement, CaseResult, CaseRunner
from nixbench.authoring.conformance.generated import generated_suites
from nixbench.authoring.conformance.module_corners import corner_suite
from nixbench.authoring.conformance.module_generated import merging_suite
from nixbench.authoring.conformance.module_upstream import module_test_suite
from nixbench.authoring.conformance.upstream import unit_test_suite
from nixbench.support.parallel import in_parallel


def check_conformance(runner: CaseRunner, seed: int, cases: int, jobs: int = 1) -> dict[str, Any]:
    """The report on the pinned lib's own tests, and on `cases` generated ones for each area."""
    suites = [
        unit_test_suite(runner),
        module_test_suite(runner.pinned_lib),
        *generated_suites(seed, cases),
        merging_suite(seed, cases),
        corner_suite(),
    ]
    stop = threading.Event()
    by_suite = in_parallel(replace(runner, stop=stop).compare, suites, jobs, stop)
    results = [result for each in by_suite for result in each]
    abstentions = Counter(filter(None, (result.offline.abstained_on for result in results)))
    return {
        "seed": seed,
        "total": _count(results),
        "suites": {each[0].suite: _count(each) for each in by_suite if each},
        "abstained_on": dict(abstentions.most_common()),
        "disagreements": [
            {
                "suite": result.suite,
                "case": result.case.name,
                "expression": result.case.expression,
                "pinned": str(result.pinned),
                "offline": str(result.offline),
            }
            for result in results
            if result.agreement is Agreement.DISAGREES
        ],
    }


def _count(results: Iterable[CaseResult]) -> dict[str, int]:
    found = Counter(result.agreement for result in results)
    return {"cases": found.total(), **{kind.value: found[kind] for kind in Agreement}}
