"""A study's metadata as JSON."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from nixbench.corpus.model import Criterion
from nixbench.studies.protocol import ControlledProtocol
from nixbench.studies.records.model import (
    CorpusIdentity,
    Display,
    Metadata,
    Plan,
    PlannedTask,
    Shard,
    Source,
)
from nixbench.studies.timing import TimingEnvironment
from nixbench.support.digests import json_digest

# Copies of the protocol's fields, under the names that older studies use.
_FLATTENED = {
    "kind": "agent",
    "model": "model_id",
    "agent_version": "harness_version",
    "effort": "effort",
    "network": "network_policy",
    "system": "system",
    "agent_timeout_seconds": "agent_timeout_seconds",
    "isolation_profile": "isolation_profile",
    "agent_adapter": "agent_adapter",
    "adapter_bundle_sha256": "adapter_bundle_sha256",
    "wrapper_prompt_sha256": "wrapper_prompt_sha256",
    "agent_command_sha256": "agent_command_sha256",
    "lib": "lib",
}


def identity_to_json(metadata: Metadata) -> dict[str, Any]:
    """What a study and each of its run summaries have in common."""
    payload = metadata.protocol.to_json()
    return {
        "study_id": metadata.study_id,
        **{f"corpus_{key}": value for key, value in asdict(metadata.corpus).items()},
        "controlled_protocol": payload,
        **{name: payload[key] for name, key in _FLATTENED.items()},
        "configuration_id": metadata.configuration_id,
        "protocol_complete": metadata.protocol.complete,
    }


def metadata_to_json(
    metadata: Metadata, environments: Mapping[str, TimingEnvironment]
) -> dict[str, Any]:
    plan, source = metadata.plan, metadata.source
    document = {
        **identity_to_json(metadata),
        "created_at": metadata.created_at,
        "nixbench_version": metadata.nixbench_version,
        "git_revision": metadata.git_revision,
        "source": source and {**asdict(source), "study_ids": list(source.study_ids)},
        "timing_environment_id": next(iter(environments)) if len(environments) == 1 else None,
        "timing_environments": {key: asdict(environments[key]) for key in sorted(environments)},
        "plan": {
            "trials": plan.trials,
            "shard": plan.shard and asdict(plan.shard),
            "tasks": [_task_to_json(task) for task in plan.tasks],
        },
    }
    return {**asdict(metadata.display), **document, "digest": json_digest(document)}


def metadata_from_json(document: Mapping[str, Any]) -> Metadata:
    """For a document that meets the schema. Its derived fields are not looked at."""
    plan, source = document["plan"], document["source"]
    return Metadata(
        study_id=document["study_id"],
        created_at=document["created_at"],
        corpus=CorpusIdentity(
            document["corpus_id"],
            document["corpus_version"],
            document["corpus_visibility"],
            document["corpus_digest"],
            document["corpus_task_count"],
        ),
        protocol=ControlledProtocol.from_json(document["controlled_protocol"]),
        plan=Plan(
            tasks=tuple(map(_task_from_json, plan["tasks"])),
            trials=plan["trials"],
            shard=plan["shard"] and Shard(**plan["shard"]),
        ),
        display=Display(document["label"], document["series"], document["marker"]),
        source=source and Source(**{**source, "study_ids": tuple(source["study_ids"])}),
        git_revision=document["git_revision"],
        nixbench_version=document["nixbench_version"],
    )


def _task_to_json(task: PlannedTask) -> dict[str, Any]:
    return {
        **vars(task),
        "max_score": float(task.max_score),
        "criteria": [{**vars(each), "points": float(each.points)} for each in task.criteria],
        "baseline_score": None if task.baseline_score is None else float(task.baseline_score),
    }


def _task_from_json(document: Mapping[str, Any]) -> PlannedTask:
    criteria = tuple(Criterion(**criterion) for criterion in document["criteria"])
    return PlannedTask(**{**document, "criteria": criteria})
