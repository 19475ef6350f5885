"""The controlled protocol: everything but the corpus that makes two runs comparable."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from nixbench.support.digests import json_digest

PROTOCOL_VERSION = 1
MODEL_EVIDENCE = ("reported", "requested", "unverified")
_OF_FLAKES = ("agent_flake", "agent_store_path")


@dataclass(frozen=True)
class ControlledProtocol:
    """Made by `protocol_file.build_protocol`. Nothing in it is secret."""

    agent: str
    agent_kind: str
    """`baseline`, `cli`, `command` or `flake`; `legacy` in a study of an older schema."""
    harness_version: str | None
    """The version of the agent's program."""
    model_id: str | None
    model_identity_evidence: str
    effort: str | None
    network_policy: str
    endpoints: tuple[str, ...]
    tool_policy: str
    isolation_profile: str
    system: str
    agent_timeout_seconds: float
    wrapper_prompt_sha256: str
    agent_command_sha256: str
    agent_adapter: str | None
    adapter_entry_point_sha256: str | None
    adapter_bundle_sha256: str | None
    adapter_trust: str
    completion_attestation: str
    """`required` or `none`."""
    from_protocol_file: bool
    lib: str
    limits: Mapping[str, int] = field(default_factory=dict)
    """Those that can change a verdict."""
    agent_flake: str | None = None
    """The locked reference of a flake app. It and the next are stored only where there is one."""
    agent_store_path: str | None = None

    @property
    def gaps(self) -> tuple[str, ...]:
        """Why the protocol is not complete."""
        needs = {
            "the run had no --protocol-file": self.from_protocol_file,
            "completion_attestation is not 'required'": self.completion_attestation == "required",
            "the agent had no registered adapter": self.agent_adapter
            and self.adapter_bundle_sha256,
            "no model_id is recorded": self.model_id,
            "no harness_version is recorded": self.harness_version,
        }
        return tuple(gap for gap, met in needs.items() if not met)

    @property
    def complete(self) -> bool:
        return not self.gaps

    def to_json(self) -> dict[str, Any]:
        """The exact input of the configuration ID."""
        return {
            "version": PROTOCOL_VERSION,
            **{k: v for k, v in asdict(self).items() if v is not None or k not in _OF_FLAKES},
            "endpoints": list(self.endpoints),
            "agent_timeout_seconds": float(self.agent_timeout_seconds),
        }


def configuration_id(corpus_digest: str, protocol: ControlledProtocol) -> str:
    return json_digest({"corpus_digest": corpus_digest, "controlled_protocol": protocol.to_json()})


def protocol_differences(old: ControlledProtocol, new: ControlledProtocol) -> list[str]:
    """One phrase for each field that differs, such as `effort ('low' against 'high')`."""
    before, after = old.to_json(), new.to_json()
    return [
        f"{key} ({before.get(key)!r} against {after.get(key)!r})"
        for key in before | after
        if before.get(key) != after.get(key)
    ]
