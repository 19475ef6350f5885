"""Running every conformance suite, and counting what came of it."""

import threading
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from nixbench.authoring.conformance.cases import Agreement, CaseResult, CaseRunner
from nixbench.authoring.conformance.generated import generated_suites
from nixbench.authoring.conformance.module_corners import corner_suite
from nixbench.authoring.conformance.module_generated import merging_suite
from nixbench.authoring.conformance.module_upstream import module_test_suite
from nixbench.authoring.conformance.upstream import unit_test_suite
from nixbench.support.parallel import in_parallel


@dataclass(frozen=True)
class ConformanceReport:
    seed: int
    results: tuple[CaseResult, ...]

    @property
    def disagreements(self) -> list[CaseResult]:
        return [result for result in self.results if result.agreement is Agreement.DISAGREES]

    @property
    def total(self) -> dict[str, int]:
        return _count(self.results)

    @property
    def suites(self) -> dict[str, dict[str, int]]:
        names = dict.fromkeys(result.suite for result in self.results)
        return {name: _count(r for r in self.results if r.suite == name) for name in names}

    def to_json(self) -> dict[str, Any]:
        abstentions = Counter(filter(None, (r.offline.abstained_on for r in self.results)))
        return {
            "seed": self.seed,
            "total": self.total,
            "suites": self.suites,
            "abstained_on": dict(abstentions.most_common()),
            "disagreements": [
                {
                    "suite": result.suite,
                    "case": result.case.name,
                    "expression": result.case.expression,
                    "pinned": str(result.pinned),
                    "offline": str(result.offline),
                }
                for result in self.disagreements
            ],
        }


def check_conformance(
    runner: CaseRunner, seed: int, cases: int, jobs: int = 1
) -> ConformanceReport:
    """The pinned lib's own tests, and `cases` generated ones for each area."""
    suites = [
        unit_test_suite(runner),
        module_test_suite(runner.pinned_lib),
        *generated_suites(seed, cases),
        merging_suite(seed, cases),
        corner_suite(),
    ]
    stop = threading.Event()
    by_suite = in_parallel(replace(runner, stop=stop).compare, suites, jobs, stop)
    return ConformanceReport(seed, tuple(result for results in by_suite for result in results))


def _count(results: Iterable[CaseResult]) -> dict[str, int]:
    found = Counter(result.agreement for result in results)
    return {"cases": found.total(), **{kind.value: found[kind] for kind in Agreement}}
