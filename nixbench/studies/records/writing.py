"""Studies, run summaries and results as JSON."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from nixbench.studies.records.building import observe, total
from nixbench.studies.records.metadata import identity_to_json, metadata_to_json
from nixbench.studies.records.model import (
    SCHEMA_VERSION,
    Attempt,
    Metadata,
    Observation,
    PlannedTask,
    Study,
    Trial,
    Try,
)
from nixbench.studies.records.tries import pack_try, try_to_json
from nixbench.support.errors import InputError
from nixbench.support.files import write_atomically

_one_line = json.JSONEncoder(separators=(",", ":"), allow_nan=False, check_circular=False).encode


def study_to_json(study: Study) -> dict[str, Any]:
    if study.legacy:
        raise InputError(f"{study.path}: is a legacy study, which can be read but not written.")
    head = head_to_json(study)
    attempts = [attempt_to_json(attempt) for attempt in study.attempts]
    return {
        **head,
        "ledger_digest": ledger_digest(head["metadata"], attempts),
        "trials": [trial_to_json(trial) for trial in study.trials],
        "attempts": attempts,
    }


def write_study(path: Path, study: Study) -> None:
    """Atomically, with a line for each trial and attempt: indenting them would triple the cost."""
    document = study_to_json(study)
    lists = "".join(
        f',\n  "{key}": ['
        + ",".join(f"\n    {_one_line(row)}" for row in document.pop(key))
        + "\n  ]"
        for key in ("trials", "attempts")
    )
    head = json.dumps(document, indent=2, allow_nan=False).removesuffix("\n}")
    write_atomically(path, f"{head}{lists}\n}}\n")


def head_to_json(study: Study) -> dict[str, Any]:
    metadata = study.metadata
    return {
        "schema_version": SCHEMA_VERSION,
        "study_id": metadata.study_id,
        "created_at": metadata.created_at,
        "task_count": len(metadata.plan.tasks),
        "trial_count": len(study.trials),
        "attempt_count": len(study.attempts),
        "complete": study.complete,
        "metadata": metadata_to_json(metadata, study.timing_environments),
    }


def ledger_digest(metadata: Mapping[str, Any], attempts: Iterable[Mapping[str, Any]]) -> str:
    """Ties the tries to their metadata and to each other, so that none can be dropped or moved."""
    digests = [record["digest"] for attempt in attempts for record in attempt["tasks"]]
    return hashlib.sha256("\n".join([metadata["digest"], *digests]).encode()).hexdigest()


def trial_to_json(trial: Trial) -> dict[str, Any]:
    return {
        "trial": trial.number,
        "run_id": trial.run_id,
        "score": trial.score,
        "max_score": trial.max_score,
        "score_rate": trial.score_rate,
        "task_count": trial.task_count,
        "passed_tasks": trial.passed_tasks,
        "failed_tasks": trial.task_count - trial.passed_tasks,
        "timeouts": trial.timeouts,
        "agent_time_seconds": trial.agent_time_seconds,
        "timing_environment_id": trial.timing_environment_id,
        "observations": [_observation_to_json(observation) for observation in trial.observations],
    }


def attempt_to_json(attempt: Attempt) -> dict[str, Any]:
    return {**_attempt_head(attempt), "tasks": [pack_try(record) for record in attempt.tries]}


def run_summary_to_json(metadata: Metadata, attempt: Attempt) -> dict[str, Any]:
    """For `<results>/<run-id>/summary.json`. An attempt that is not valid has no totals."""
    environments = {record.environment.id: record.environment for record in attempt.tries}
    trial = total(attempt, metadata.plan) if attempt.status == "valid" else None
    return {
        "schema_version": SCHEMA_VERSION,
        **_attempt_head(attempt),
        "score": trial and trial.score,
        "max_score": trial and trial.max_score,
        "passed": trial and trial.passed_tasks,
        "failed": trial and trial.task_count - trial.passed_tasks,
        "metadata": {
            **asdict(metadata.display),
            **identity_to_json(metadata),
            "timing_environments": {key: asdict(each) for key, each in environments.items()},
        },
        "tasks": [pack_try(record) for record in attempt.tries],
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


def _attempt_head(attempt: Attempt) -> dict[str, Any]:
    return {
        "trial": attempt.number,
        "run_id": attempt.run_id,
        "status": attempt.status,
        "exclusion_reasons": list(attempt.exclusion_reasons),
    }


def _observation_to_json(observation: Observation) -> dict[str, Any]:
    return {
        "task_id": observation.task_id,
        "task_digest": observation.task_digest,
        "criteria": dict(observation.criteria),
        "passed": observation.passed,
        "score": observation.score,
        "normalized_score": observation.normalized_score,
        "failed_criteria": list(observation.failed_criteria),
        "failure_classes": list(observation.failure_classes),
        "timed_out": observation.timed_out,
    }
