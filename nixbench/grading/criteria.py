"""Measuring every criterion of a Nix evaluator, so that one abort costs only its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from nixbench.grading import probes
from nixbench.grading.evaluation import Aborted, Evaluated, Evaluation
from nixbench.grading.session import Session
from nixbench.grading.verdict import Unmeasurable

_MAX_ROUNDS = 200


@dataclass(frozen=True)
class Measurement:
    criteria: Mapping[str, bool]
    messages: Mapping[str, str] = field(default_factory=dict)
    notes: Sequence[str] = ()


def measure(session: Session, check: str, isolate: bool, hasty: bool) -> Measurement:
    """With `hasty`, measuring ends at the first required criterion that is false."""
    return _Measuring(session, check, hasty).run(isolate)


class _Measuring:
    def __init__(self, session: Session, check: str, hasty: bool) -> None:
        self._hasty = hasty
        self._session = session
        self._evaluation = Evaluation(session, check)
        self._evaluator_works = False
        # Each decided criterion, with why it is false.
        self._decided: dict[str, str | None] = {}

    def run(self, isolate: bool) -> Measurement:
        wanted = self._session.task.criterion_ids
        if isolate or len(wanted) == 1 or not self._settle_together(wanted):
            for criterion in wanted:
                if criterion in self._decided or self._knows_enough():
                    continue
                if aborted := self._settle([criterion]):
                    self._decided[criterion] = aborted.cause
        if not self._evaluator_works:
            # Everything aborted. Naming the criteria does not touch the candidate, so this
            # tells a candidate that does not parse from an evaluator or a Nix that is broken.
            listing = self._evaluation.evaluate([])
            if isinstance(listing, Aborted):
                raise self._faulty(f"cannot list its criteria ({listing.cause})")
            self._check_names(listing)
        causes = {name: self._decided.get(name, "not measured") for name in wanted}
        return Measurement(
            criteria={name: cause is None for name, cause in causes.items()},
            messages={name: cause for name, cause in causes.items() if cause is not None},
            notes=list(self._evaluation.notes),
        )

    def _knows_enough(self) -> bool:
        required = (c.id for c in self._session.task.criteria if c.required)
        return self._hasty and any(self._decided.get(name) is not None for name in required)

    def _settle_together(self, criteria: Sequence[str]) -> bool:
        """False if an abort left some to be decided one by one."""
        aborted = self._settle(criteria, hopeful=True)
        if aborted and aborted.hoped_in_vain:
            aborted = self._settle([name for name in criteria if name not in self._decided])
        return aborted is None

    def _settle(self, criteria: Sequence[str], hopeful: bool = False) -> Aborted | None:
        """Decide `criteria` together: evaluate, run the probes that they ask for, and repeat."""
        for _ in range(_MAX_ROUNDS):
            result = self._evaluation.evaluate(criteria, hopeful)
            if isinstance(result, Aborted):
                return result
            self._check_names(result)
            requests: dict[str, Any] = {}
            for name, outcome in result.outcomes.items():
                if "misuse" in outcome:
                    raise self._faulty(f"'{name}' {outcome['misuse']}")
                if outcome.get("probes"):
                    requests |= {k: {**r, "criterion": name} for k, r in outcome["probes"].items()}
                else:
                    self._decided[name] = outcome.get("failure")
            if not requests or self._knows_enough():
                return None
            criteria = [name for name in criteria if name not in self._decided]
            self._observe(requests)
        raise self._faulty(f"still asks for probes after {_MAX_ROUNDS} rounds")

    def _observe(self, requests: Mapping[str, Any]) -> None:
        evaluation = self._evaluation
        if any(map(probes.needs_a_store, requests.values())) and evaluation.use_private_store():
            return  # The next round writes those files, and asks again.
        for key, request in requests.items():
            if request["kind"] != "evaluates":
                observation = probes.observe(self._session, request, evaluation.store)
            else:
                evaluation.observations[key] = "trying"
                observation = isinstance(evaluation.evaluate([request["criterion"]]), Evaluated)
            evaluation.observations[key] = observation
            # A build that fails may make the others needless, and costs more than a round.
            if self._hasty and request["kind"] == "build":
                return

    def _check_names(self, result: Evaluated) -> None:
        declared = set(self._session.task.criterion_ids)
        if differing := declared.symmetric_difference(result.names):
            places = ", ".join(
                f"'{name}' is only in {'metadata.toml' if name in declared else 'the evaluator'}"
                for name in sorted(differing)
            )
            raise self._faulty(f"its criteria differ from those of metadata.toml: {places}")
        self._evaluator_works = True

    def _faulty(self, problem: str) -> Unmeasurable:
        return Unmeasurable(
            "evaluator-error",
            f"{self._session.task.evaluator}: {problem}. Fix the evaluator or the metadata; "
            "NIXBENCH_EVALUATOR_DEBUG=1 shows what Nix printed.",
        )
