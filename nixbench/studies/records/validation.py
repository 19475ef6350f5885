"""The one validator: parse the evidence strictly, derive all else again, and compare."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from nixbench.studies.records.building import Inconsistent, build_study
from nixbench.studies.records.differences import REMEDY, refuse_differences
from nixbench.studies.records.metadata import metadata_from_json
from nixbench.studies.records.model import Study, Try
from nixbench.studies.records.stored import StoredStudy, StoredTry, parse
from nixbench.studies.records.tries import rederive, unpack_try
from nixbench.studies.records.writing import pack_study
from nixbench.studies.timing import TimingEnvironment
from nixbench.support.errors import InputError


def study_from_json(document: object, source: Path | str = "the study") -> Study:
    """The schema-3 study in `document`. Any field that its evidence does not give is refused."""
    return validate(parse(document, StoredStudy, source), source)


def validate(stored: StoredStudy, source: Path | str) -> Study:
    metadata, environments = metadata_from_json(stored.metadata, source)
    try:
        pairs = list(_unpacked(stored, environments))
        study = build_study(metadata, [record for _, record in pairs])
    except Inconsistent as error:
        raise InputError(f"{source}: {error}. {REMEDY}") from None
    origin = {id(record): packed for packed, record in pairs}
    derived = pack_study(study, lambda record: rederive(origin[id(record)], record))
    if stored != derived:
        refuse_differences(_causes_first(stored, derived), source)
    return study


def _unpacked(
    stored: StoredStudy, environments: Mapping[str, TimingEnvironment]
) -> Iterator[tuple[StoredTry, Try]]:
    for number, attempt in enumerate(stored.attempts):
        for index, packed in enumerate(attempt.tasks):
            if (environment := environments.get(packed.timing_environment_id)) is None:
                raise Inconsistent(
                    f"attempts[{number}].tasks[{index}].timing_environment_id "
                    "is not among metadata.timing_environments"
                )
            yield packed, unpack_try(packed, environment)


def _causes_first(stored: StoredStudy, derived: StoredStudy) -> Iterator[tuple[str, Any, Any]]:
    parts = ("metadata", "attempts", "trials")
    for name in parts:
        yield name, getattr(stored, name), getattr(derived, name)
    yield "", replace(stored, **{name: getattr(derived, name) for name in parts}), derived
