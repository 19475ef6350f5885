"""One try as JSON. What is absent or at its default is left out, to keep big studies small."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from nixbench.agents.model import AgentOutcome, Attestation, ModelIdentity, Preflight, Usage
from nixbench.grading.verdict import EvaluatorRun, Verdict
from nixbench.schemas.quick import check_quickly
from nixbench.studies.records.differences import refuse_differences
from nixbench.studies.records.model import Provenance, Try
from nixbench.studies.timing import TimingEnvironment
from nixbench.support.digests import json_digest

_NO_MODEL = ModelIdentity()
_NO_USAGE = Usage()
_HOST_FOLDERS = re.compile(r"(?<![\w.:/~-])/(?:[^/\s'\"]+/)+")


def try_to_json(record: Try) -> dict[str, Any]:
    """A document that stands alone, for a journal."""
    return {"record": pack_try(record), "timing_environment": asdict(record.environment)}


def try_from_json(document: Any, source: Path | str = "a stored try") -> Try:
    """The inverse of `try_to_json`. An edited document is refused."""
    check_quickly(document, "study#/$defs/standalone_try", source)
    record = unpack_try(document["record"], TimingEnvironment(**document["timing_environment"]))
    refuse_differences([("record", document["record"], pack_try(record))], source)
    return record


def pack_try(record: Try) -> dict[str, Any]:
    """As the ledger holds it. The digest covers the evidence from which nothing is derived."""
    document: dict[str, Any] = {
        "task_id": record.task_id,
        "trial": record.trial,
        "run_id": record.run_id,
        "call_id": record.call_id,
        "started_at": record.started_at,
        "outcome": record.outcome.name,
        "timing_environment_id": record.environment.id,
        "nix_version": record.nix_version,
        "agent": _pack_agent(record.agent),
    }
    if record.verdict:
        document["verdict"] = _pack_verdict(record.verdict)
    if record.artefacts is not None:
        document["artefacts"] = record.artefacts
    if record.snapshot_nar_hash is not None:
        document["snapshot_nar_hash"] = record.snapshot_nar_hash
    if record.snapshot_refusal is not None:
        document["snapshot_refusal"] = record.snapshot_refusal
    if record.provenance:
        document["provenance"] = dict(vars(record.provenance))
    document["digest"] = json_digest(document)
    return document


def unpack_try(document: Mapping[str, Any], environment: TimingEnvironment) -> Try:
    verdict, provenance = document.get("verdict"), document.get("provenance")
    return Try(
        document["task_id"],
        document["trial"],
        document["run_id"],
        document["started_at"],
        _unpack_agent(document["agent"]),
        verdict and _unpack_verdict(document["task_id"], verdict),
        environment,
        document["nix_version"],
        document.get("artefacts"),
        document.get("snapshot_nar_hash"),
        document.get("snapshot_refusal"),
        provenance and Provenance(**provenance),
        document["call_id"],
    )


def _pack_agent(agent: AgentOutcome) -> dict[str, Any]:
    document: dict[str, Any] = {
        "ending": agent.ending,
        "returncode": agent.returncode,
        "timed_out": agent.timed_out,
        "duration_seconds": float(agent.duration_seconds),
    }
    if agent.detail is not None:
        document["detail"] = _without_host_paths(agent.detail)
    if agent.attestation:
        document["attestation"] = dict(vars(agent.attestation))
    if agent.model != _NO_MODEL:
        document["model"] = {**vars(agent.model), "reported": list(agent.model.reported)}
    if usage := {key: count for key, count in vars(agent.usage).items() if count is not None}:
        if "cost_usd" in usage:
            usage["cost_usd"] = float(usage["cost_usd"])
        document["usage"] = usage
    if agent.preflight:
        document["preflight"] = {**vars(agent.preflight), "checks": dict(agent.preflight.checks)}
    if agent.refused_destinations:
        document["refused_destinations"] = list(agent.refused_destinations)
    return document


def _unpack_agent(document: Mapping[str, Any]) -> AgentOutcome:
    attestation, model = document.get("attestation"), document.get("model")
    usage, preflight = document.get("usage"), document.get("preflight")
    return AgentOutcome(
        command="",
        returncode=document["returncode"],
        timed_out=document["timed_out"],
        duration_seconds=document["duration_seconds"],
        ending=document["ending"],
        detail=document.get("detail"),
        attestation=attestation and Attestation(**attestation),
        model=ModelIdentity(model["evidence"], model["requested"], tuple(model["reported"]))
        if model
        else _NO_MODEL,
        usage=Usage(**usage) if usage else _NO_USAGE,
        preflight=preflight and Preflight(**preflight),
        refused_destinations=tuple(document.get("refused_destinations", ())),
    )


def _pack_verdict(verdict: Verdict) -> dict[str, Any]:
    document: dict[str, Any] = {
        "passed": verdict.passed,
        "score": None if verdict.score is None else float(verdict.score),
        "max_score": float(verdict.max_score),
        "criteria": dict(verdict.criteria),
        "lib": verdict.lib,
        "sandbox": verdict.sandbox,
        "returncode": verdict.evaluator.returncode,
        "timed_out": verdict.evaluator.timed_out,
        "duration_seconds": float(verdict.evaluator.duration_seconds),
    }
    if verdict.scoring != "criteria":
        document["scoring"] = verdict.scoring
    if verdict.messages:
        document["messages"] = dict(verdict.messages)
    if verdict.notes:
        document["notes"] = list(verdict.notes)
    if verdict.invalid_reason:
        document["invalid_reason"] = verdict.invalid_reason
        document["notes"] = [_without_host_paths(note) for note in verdict.notes]
    return document


def _unpack_verdict(task_id: str, document: Mapping[str, Any]) -> Verdict:
    return Verdict(
        task_id=task_id,
        max_score=document["max_score"],
        lib=document["lib"],
        sandbox=document["sandbox"],
        scoring=document.get("scoring", "criteria"),
        evaluator=EvaluatorRun(
            "", document["returncode"], document["timed_out"], document["duration_seconds"]
        ),
        passed=document["passed"],
        score=document["score"],
        criteria=document["criteria"],
        messages=document.get("messages", {}),
        notes=tuple(document.get("notes", ())),
        invalid_reason=document.get("invalid_reason"),
    )


def _without_host_paths(message: str) -> str:
    """A report of a broken set-up names files of the host. Studies get shared; results keep it."""
    return _HOST_FOLDERS.sub(".../", message)
