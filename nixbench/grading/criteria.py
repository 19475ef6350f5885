"""Measuring every criterion of a Nix evaluator, so that one abort costs only its own."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from nixbench.corpus.model import MEASURE
from nixbench.grading import probes
from nixbench.grading.evaluation import Aborted, Evaluated, Evaluation, find_typos
from nixbench.grading.session import OverLimit, Session
from nixbench.grading.verdict import Measurement, Score, Unmeasurable

_MAX_ROUNDS = 200
# An evaluator is passed to Nix as one argument, which Linux limits to 128 KiB.
_MAX_EVALUATOR_BYTES = 120 << 10


def measure(session: Session, check: str) -> Measurement:
    if len(check.encode()) > _MAX_EVALUATOR_BYTES:
        raise Unmeasurable(
            "evaluator-error",
            f"{session.task.evaluator}: is over the limit of {_MAX_EVALUATOR_BYTES >> 10} KiB. "
            "Move its data to tests/data/.",
        )
    return _Measuring(session, check).run()


class _Measuring:
    def __init__(self, session: Session, check: str) -> None:
        self._session = session
        self._check = check
        self._evaluation = Evaluation(session, check, session.conditions.isolate_criteria)
        self._evaluator_works = False
        self._scores: dict[str, Score] = {}

    def run(self) -> Measurement:
        session, evaluation = self._session, self._evaluation
        ran_code_before = session.ran_code
        scores = self._score_all(session.task.criterion_ids)
        failed = [name for name, score in scores.items() if not score.value]
        if failed and session.needs_repeating and not (ran_code_before or session.doubt):
            session.start_over()
            for known in (self._scores, evaluation.observations, evaluation.answered):
                known.clear()
            session.repeated = not any(again.value for again in self._score_all(failed).values())
        return Measurement.of(session.task, scores, list(evaluation.notes))

    def _score_all(self, wanted: Sequence[str]) -> dict[str, Score]:
        undecided = Score(False, "not measured")
        try:
            self._decide(wanted)
        except OverLimit as error:
            undecided = Score(False, str(error))
        return {name: self._scores.get(name, undecided) for name in wanted}

    def _decide(self, wanted: Sequence[str]) -> None:
        isolate = self._session.conditions.isolate_criteria or len(wanted) == 1
        if isolate or not self._settle_together(wanted):
            for criterion in wanted:
                if criterion in self._scores or self._knows_enough():
                    continue
                if aborted := self._settle([criterion]):
                    self._examine(aborted)
                    self._scores[criterion] = Score(False, aborted.cause)
        if not self._evaluator_works:
            # Everything aborted. Naming the criteria does not touch the candidate, so this
            # tells a candidate that does not parse from an evaluator or a Nix that is broken.
            listing = self._evaluation.evaluate([])
            if isinstance(listing, Aborted):
                self._suspect(f"cannot list its criteria ({listing.cause})", listing.line)
            else:
                self._check_names(listing)

    def _knows_enough(self) -> bool:
        required = (c.id for c in self._session.task.criteria if c.required)
        return self._session.conditions.hasty and any(
            not self._scores[name].value for name in required if name in self._scores
        )

    def _settle_together(self, criteria: Sequence[str]) -> bool:
        """False if an abort left some to be decided one by one."""
        aborted = self._settle(criteria, hopeful=True)
        if aborted and aborted.hoped_in_vain:
            aborted = self._settle([name for name in criteria if name not in self._scores])
        return aborted is None

    def _settle(self, criteria: Sequence[str], hopeful: bool = False) -> Aborted | None:
        """Decide `criteria` together: evaluate, run the probes that they ask for, and repeat."""
        for _ in range(_MAX_ROUNDS):
            result = self._evaluation.evaluate(criteria, hopeful)
            if isinstance(result, Aborted):
                return result
            self._check_names(result)
            asked: list[Mapping[str, Any]] = []
            for name, outcome in result.outcomes.items():
                if "misuse" in outcome:
                    self._scores[name] = self._suspect(f"'{name}' {outcome['misuse']}")
                elif "probes" in outcome:
                    ordered = sorted(outcome["probes"], key=lambda probe: probe["key"])
                    asked += [{**probe, "criterion": name} for probe in ordered]
                else:
                    self._scores[name] = self._score(name, outcome)
            if not self._knows_enough():
                self._observe(asked)
            criteria = [name for name in criteria if name not in self._scores]
            if not criteria or not asked or self._knows_enough():
                return None
        endless = self._suspect(f"still asks for probes after {_MAX_ROUNDS} rounds")
        self._scores |= dict.fromkeys(criteria, endless)
        return None

    def _score(self, name: str, outcome: Mapping[str, Any]) -> Score:
        holds, value = "failure" not in outcome, outcome.get("measured")
        if holds and value is None and name == MEASURE and self._session.task.measure:
            return self._suspect(f"'{name}' does not call kit.measured")
        return Score(holds, outcome.get("failure"), value)

    def _observe(self, asked: Sequence[Mapping[str, Any]]) -> None:
        evaluation = self._evaluation
        if (
            any(probes.needs_a_store(p["request"]) for p in asked)
            and evaluation.use_private_store()
        ):
            return  # The next round writes those files, and asks again.
        for probe in asked:
            key, request, criterion = probe["key"], probe["request"], probe["criterion"]
            if criterion in self._scores:
                continue
            if request["kind"] == "evaluates" and key not in evaluation.observations:
                evaluation.observations[key] = "trying"
                result = evaluation.evaluate([criterion])
                evaluation.observations[key] = isinstance(result, Evaluated)
            elif key not in evaluation.observations:
                try:
                    observation = probes.observe(self._session, request, evaluation.store)
                except OverLimit as error:
                    self._scores[criterion] = Score(False, str(error))
                    continue
                except probes.BAD_REQUEST as error:
                    self._scores[criterion] = self._suspect(f"a probe cannot be made ({error})")
                    continue
                evaluation.observations[key] = observation
            evaluation.answered[probe["place"]] = key
            # A build that fails may make the others needless, and costs more than a round.
            if self._session.conditions.hasty and request["kind"] == "build":
                return

    def _examine(self, aborted: Aborted) -> None:
        """Most aborts in the evaluator's own lines are of a value that the candidate gave it."""
        session, task = self._session, self._session.task
        missing = re.search(r"attribute '([\w-]+)' missing", aborted.cause)
        if missing and re.search(
            rf"\b(kit|lib|builtins)[\w.]*(\.|\)[^;]*){missing[1]}", self._check
        ):
            if typos := find_typos(session, {task.evaluator: self._check}):
                raise Unmeasurable("evaluator-error", f"{'; '.join(typos)}. Fix the evaluator.")
        # Such an evaluator sees the candidate only through probes, and its reference is untried.
        elif aborted.line and task.builds and not session.conditions.trusted:
            self._suspect(aborted.cause, aborted.line)

    def _check_names(self, result: Evaluated) -> None:
        declared = set(self._session.task.criterion_ids)
        if differing := declared.symmetric_difference(result.names):
            places = ", ".join(
                f"'{name}' is only in {'metadata.toml' if name in declared else 'the evaluator'}"
                for name in sorted(differing)
            )
            self._suspect(f"its criteria differ from those of metadata.toml: {places}")
        self._evaluator_works = True

    def _suspect(self, problem: str, line: str = "") -> Score:
        """The score in case the candidate, and not the evaluator, turns out to be at fault."""
        self._session.suspect(
            f"{self._session.task.evaluator}{line}: {problem}. Fix the evaluator or the metadata; "
            "NIXBENCH_EVALUATOR_DEBUG=1 shows what Nix printed.",
            "evaluator-error",
        )
        return Score(False, f"the candidate cannot be checked: {problem}")
