"""The one validator: parse the evidence strictly, derive all else again, and compare."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from nixbench.schemas.quick import check_quickly
from nixbench.studies.records.building import Inconsistent, build_study
from nixbench.studies.records.differences import REMEDY, refuse_differences
from nixbench.studies.records.metadata import metadata_from_json
from nixbench.studies.records.model import Study, Try
from nixbench.studies.records.tries import unpack_try
from nixbench.studies.records.writing import (
    attempt_to_json,
    head_to_json,
    ledger_digest,
    trial_to_json,
)
from nixbench.studies.timing import TimingEnvironment
from nixbench.support.errors import InputError


def study_from_json(document: Any, source: Path | str = "the study") -> Study:
    """The schema-3 study in `document`. Any field that its evidence does not give is refused."""
    check_quickly(document, "study", source)
    try:
        study = build_study(metadata_from_json(document["metadata"]), _tries(document))
    except Inconsistent as error:
        raise InputError(f"{source}: {error}. {REMEDY}") from None
    refuse_differences(_parts(document, study), source)
    return study


def _tries(document: Mapping[str, Any]) -> Iterator[Try]:
    stored = document["metadata"]["timing_environments"]
    environments = {key: TimingEnvironment(**fields) for key, fields in stored.items()}
    for number, attempt in enumerate(document["attempts"]):
        for index, record in enumerate(attempt["tasks"]):
            if (environment := environments.get(record["timing_environment_id"])) is None:
                raise Inconsistent(
                    f"attempts[{number}].tasks[{index}].timing_environment_id "
                    "is not among metadata.timing_environments"
                )
            yield unpack_try(record, environment)


def _parts(document: Mapping[str, Any], study: Study) -> Iterator[tuple[str, Any, Any]]:
    """A piece at a time, so that a big study is never in memory twice."""
    head = head_to_json(study)
    yield "metadata", document["metadata"], head.pop("metadata")
    for index, (stored, attempt) in enumerate(
        zip(document["attempts"], study.attempts, strict=False)
    ):
        yield f"attempts[{index}]", stored, attempt_to_json(attempt)
    yield "the number of attempts", len(document["attempts"]), len(study.attempts)
    yield "the number of trials", len(document["trials"]), len(study.trials)
    if len(document["trials"]) == len(study.trials):
        for index, trial in enumerate(study.trials):
            yield f"trials[{index}]", document["trials"][index], trial_to_json(trial)
    yield "", {key: document[key] for key in head}, head
    derived = ledger_digest(document["metadata"], document["attempts"])
    yield "ledger_digest", document["ledger_digest"], derived
