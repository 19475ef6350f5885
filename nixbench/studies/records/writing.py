"""Studies, run summaries and results as JSON."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from msgspec import json, structs

from nixbench.studies.records.building import observe, total
from nixbench.studies.records.metadata import identity_to_json, metadata_to_json
from nixbench.studies.records.model import (
    SCHEMA_VERSION,
    Attempt,
    Metadata,
    PlannedTask,
    Study,
    Trial,
    Try,
)
from nixbench.studies.records.stored import (
    StoredAttempt,
    StoredObservation,
    StoredStudy,
    StoredTrial,
    StoredTry,
    plain,
)
from nixbench.studies.records.tries import pack_try, try_to_json
from nixbench.support.digests import text_digest
from nixbench.support.errors import InputError
from nixbench.support.files import write_atomically


def study_to_json(study: Study) -> dict[str, Any]:
    document: dict[str, Any] = plain(pack_study(study))
    return document


def write_study(path: Path, study: Study) -> None:
    """Atomically, with one line for each trial and attempt, which halves the size."""
    parts = structs.asdict(pack_study(study))
    lists = b"".join(
        b',\n  "%s": [\n    %s\n  ]'
        % (key.encode(), b",\n    ".join(map(json.encode, parts.pop(key))))
        for key in ("trials", "attempts")
    )
    write_atomically(path, json.format(json.encode(parts)).removesuffix(b"\n}") + lists + b"\n}\n")


def pack_study(study: Study, pack: Callable[[Try], StoredTry] = pack_try) -> StoredStudy:
    if study.legacy:
        raise InputError(f"{study.path}: is a legacy study, which can be read but not written.")
    metadata = metadata_to_json(study.metadata, study.timing_environments)
    attempts = [_pack_attempt(attempt, pack) for attempt in study.attempts]
    digests = [record.digest for attempt in attempts for record in attempt.tasks]
    return StoredStudy(
        schema_version=3,
        study_id=study.id,
        created_at=study.metadata.created_at,
        task_count=len(study.metadata.plan.tasks),
        trial_count=len(study.trials),
        attempt_count=len(study.attempts),
        complete=study.complete,
        metadata=metadata,
        # Ties the tries to their metadata and to each other, so that none can be dropped or moved.
        ledger_digest=text_digest("\n".join([metadata["digest"], *digests])),
        trials=[_pack_trial(trial) for trial in study.trials],
        attempts=attempts,
    )


def run_summary_to_json(metadata: Metadata, attempt: Attempt) -> dict[str, Any]:
    """For `<results>/<run-id>/summary.json`. An attempt that is not valid has no totals."""
    environments = {record.environment.id: record.environment for record in attempt.tries}
    trial = total(attempt, metadata.plan) if attempt.status == "valid" else None
    return {
        "schema_version": SCHEMA_VERSION,
        "score": trial and trial.score,
        "max_score": trial and trial.max_score,
        "passed": trial and trial.passed_tasks,
        "failed": trial and trial.task_count - trial.passed_tasks,
        "metadata": {
            **asdict(metadata.display),
            **identity_to_json(metadata),
            "timing_environments": {key: asdict(each) for key, each in environments.items()},
        },
        **plain(_pack_attempt(attempt, pack_try)),
    }


def observation_view(task: PlannedTask, record: Try) -> dict[str, Any]:
    """A try in the shape of a verdict, as it counts: for `run --json` and for `result.json`."""
    observation, verdict = observe(task, record), record.verdict
    return {
        "task_id": task.id,
        "max_score": task.max_score,
        "messages": {},
        "notes": [],
        **(verdict.to_json() if verdict else {}),
        "trial": record.trial,
        "run_id": record.run_id,
        "outcome": record.outcome.name,
        "status": "valid" if observation else "invalid",
        "invalid_reason": None if observation else record.outcome.name,
        "passed": observation.passed if observation else False,
        "score": observation.score if observation else None,
        "criteria": dict(observation.criteria) if observation else {},
    }


def result_to_json(task: PlannedTask, record: Try) -> dict[str, Any]:
    """For `result.json`, which stays with the run and so may hold the commands."""
    return {
        "schema_version": SCHEMA_VERSION,
        **observation_view(task, record),
        "agent": record.agent.to_json(),
        **try_to_json(record),
    }


def _pack_attempt(attempt: Attempt, pack: Callable[[Try], StoredTry]) -> StoredAttempt:
    tries = list(map(pack, attempt.tries))
    return StoredAttempt(
        attempt.number, attempt.run_id, attempt.status, attempt.exclusion_reasons, tries
    )


def _pack_trial(trial: Trial) -> StoredTrial:
    return StoredTrial(
        trial=trial.number,
        run_id=trial.run_id,
        score=trial.score,
        max_score=trial.max_score,
        score_rate=trial.score_rate,
        task_count=trial.task_count,
        passed_tasks=trial.passed_tasks,
        failed_tasks=trial.task_count - trial.passed_tasks,
        timeouts=trial.timeouts,
        agent_time_seconds=trial.agent_time_seconds,
        timing_environment_id=trial.timing_environment_id,
        observations=[
            StoredObservation(
                o.task_id,
                o.task_digest,
                dict(o.criteria),
                o.passed,
                o.score,
                o.normalized_score,
                o.failed_criteria,
                o.failure_classes,
                o.timed_out,
            )
            for o in trial.observations
        ],
    )
