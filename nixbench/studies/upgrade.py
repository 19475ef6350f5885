"""Converting studies of schemas 1 and 2, which hold trial totals and name their run summaries."""

import math
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from nixbench.agents.outcome import AgentOutcome
from nixbench.config import Identity
from nixbench.grading.verdict import EvaluatorRun, Verdict
from nixbench.schemas import Amount, Count, decode
from nixbench.studies.derive import Inconsistent, build_study
from nixbench.studies.records import (
    CorpusIdentity,
    Display,
    FolderName,
    Metadata,
    Plan,
    PlannedTask,
    Points,
    Study,
    Trial,
    Try,
)
from nixbench.studies.summary import REMEDY
from nixbench.studies.timing import TimingEnvironment, hash_host
from nixbench.support.documents import read_json
from nixbench.support.errors import InputError

_UNKNOWN = "unknown"


class LegacyProcess(Struct):
    returncode: int | None = None
    timed_out: bool = False
    duration_seconds: Amount = 0.0


class LegacyResult(Struct):
    task_id: FolderName
    passed: bool
    score: Amount
    max_score: Points
    name: str = ""
    category: str = _UNKNOWN
    difficulty: str = _UNKNOWN
    created_at: str = ""
    score_valid: bool = True
    agent: LegacyProcess | None = None
    check: LegacyProcess | None = None


class LegacyRun(Struct):
    """What is read of a run summary of a study of schema 1 or 2."""

    tasks: list[LegacyResult]


class LegacyTrial(Struct):
    run_id: FolderName
    score: Amount
    max_score: Points
    task_count: Annotated[int, Meta(ge=1, le=10**15)]
    passed_tasks: Count
    score_rate: Amount | None = None
    failed_tasks: Count | None = None
    timeouts: Count = 0
    agent_time_seconds: Amount = 0.0


class LegacyMetadata(Struct):
    kind: str | None = None
    solution: str | None = None
    model: str | None = None
    agent_version: str | None = None
    effort: str | None = None
    network: str | None = None
    system: str | None = None
    host: str | None = None
    platform: str | None = None
    label: str | None = None
    series: str | None = None
    marker: str | None = None
    corpus_visibility: str | None = None
    agent_timeout_seconds: Amount | None = None


class LegacyStudy(Struct):
    """What is read of a study of schema 1 or 2."""

    schema_version: Literal[1, 2]
    study_id: str
    metadata: LegacyMetadata
    trials: Annotated[list[LegacyTrial], Meta(min_length=1)]
    created_at: str = ""
    trial_count: Count | None = None


def upgrade(old: LegacyStudy, file: Path) -> Study:
    """With its observations if every run summary can be read, and otherwise `aggregate_only`."""
    if old.trial_count not in (None, len(old.trials)):
        raise InputError(f"{file}: trials differs from trial_count. {REMEDY}")
    metadata = _metadata(old)
    (environment_id,) = metadata.timing_environments
    trials = tuple(_trial(n, each, environment_id) for n, each in enumerate(old.trials, 1))
    runs, warnings = [], []
    for stored, trial in zip(old.trials, trials, strict=True):
        name = f"{trial.run_id}/summary.json"
        due = {
            "score": min(trial.score, trial.max_score),
            "score_rate": trial.score_rate,
            "passed_tasks": trial.task_count - (stored.failed_tasks or max(trial.failed_tasks, 0)),
            "failed_tasks": trial.failed_tasks,
        }
        _check(stored, due, f"{file}: trials[{trial.number - 1}]", "its other totals")
        run_file = file.resolve().parent.parent.parent / name
        try:
            results = decode(read_json(run_file), LegacyRun, name).tasks
        except InputError as error:
            warnings.append(str(error).replace(str(run_file), name))
        else:
            runs.append(results)
    if warnings:
        return Study(metadata, trials, (), old.schema_version, tuple(warnings))

    tries = []
    for stored, trial, results in zip(old.trials, trials, runs, strict=True):
        due = {
            "task_count": len(results),
            "score": sum(result.score for result in results),
            "max_score": sum(result.max_score for result in results),
            "passed_tasks": sum(result.passed for result in results),
        }
        where = f"{file}: trials[{trial.number - 1}]"
        _check(stored, due, where, f"the results in {trial.run_id}/summary.json")
        tries += [_try(result, trial, environment_id) for result in results]
    tasks = {result.task_id: _planned(result) for results in runs for result in results}
    plan = Plan(tuple(tasks[task_id] for task_id in sorted(tasks)), len(trials))
    try:
        study = build_study(replace(metadata, plan=plan), tries)
    except Inconsistent as error:
        raise InputError(f"{file}: in its run summaries, {error}. {REMEDY}") from None
    return replace(study, schema_version=old.schema_version)


def _check(stored: LegacyTrial, due: dict[str, float], where: str, witness: str) -> None:
    for field, value in due.items():
        found = getattr(stored, field)
        if found is not None and not math.isclose(found, value, abs_tol=1e-3):
            raise InputError(
                f"{where}.{field} is {found:g}, but {witness} give {value:g}. {REMEDY}"
            )


def _trial(number: int, old: LegacyTrial, environment_id: str) -> Trial:
    return Trial(
        number=number,
        run_id=old.run_id,
        score=old.score,
        max_score=old.max_score,
        score_rate=old.score / old.max_score,
        task_count=old.task_count,
        passed_tasks=old.passed_tasks,
        failed_tasks=old.task_count - old.passed_tasks,
        timeouts=old.timeouts,
        agent_time_seconds=old.agent_time_seconds,
        timing_environment_id=environment_id,
        observations=(),
    )


def _planned(old: LegacyResult) -> PlannedTask:
    return PlannedTask(
        id=old.task_id,
        name=old.name or old.task_id,
        category=old.category,
        difficulty=old.difficulty,
        tier="core",
        max_score=old.max_score,
        criteria=(),
        digest="",
        prompt_digest="",
        starter_digest="",
        baseline_score=None,
    )


def _try(old: LegacyResult, trial: Trial, environment_id: str) -> Try:
    call, check = old.agent or LegacyProcess(), old.check or LegacyProcess()
    return Try(
        task_id=old.task_id,
        trial=trial.number,
        run_id=trial.run_id,
        call_id=f"{trial.run_id}/{old.task_id}",
        started_at=old.created_at,
        timing_environment_id=environment_id,
        nix_version=_UNKNOWN,
        # The old harness scored a try whatever the agent's exit status, and so does this.
        agent=AgentOutcome(
            ending="timed-out" if call.timed_out else "completed",
            returncode=call.returncode or 0,
            timed_out=call.timed_out,
            duration_seconds=call.duration_seconds,
        ),
        verdict=Verdict(
            task_id=old.task_id,
            passed=old.passed,
            score=old.score,
            max_score=old.max_score,
            scoring="legacy",
            criteria={},
            lib="pinned",
            sandbox="none",
            evaluator=EvaluatorRun(check.returncode or 0, check.timed_out, check.duration_seconds),
            invalid_reason=None if old.score_valid else "evaluator-error",
        ),
        artefacts=f"{trial.run_id}/{old.task_id}",
    )


def _metadata(study: LegacyStudy) -> Metadata:
    old = study.metadata
    protocol = Identity.unattested(
        agent=old.kind or _UNKNOWN,
        agent_kind="legacy" if old.solution in (None, "agent") else "baseline",
        harness_version=old.agent_version,
        model_id=old.model,
        effort=old.effort,
        network_policy=old.network or _UNKNOWN,
        system=old.system or _UNKNOWN,
        agent_timeout_seconds=old.agent_timeout_seconds or 0,
        wrapper_prompt_sha256="",
        agent_command_sha256="",
        limits={},
    )
    visibility = "public" if old.corpus_visibility in (None, "public") else "private"
    host, platform = hash_host(old.host or _UNKNOWN), old.platform or _UNKNOWN
    environment = TimingEnvironment(host, platform, _UNKNOWN, _UNKNOWN, 0, 0)
    return Metadata(
        study_id=study.study_id,
        created_at=study.created_at,
        corpus=CorpusIdentity("legacy", _UNKNOWN, visibility, "", study.trials[0].task_count),
        protocol=protocol,
        plan=Plan((), len(study.trials)),
        display=Display(old.label or "", old.series or "", old.marker or ""),
        nixbench_version=_UNKNOWN,
        timing_environments={environment.id: environment},
    )
