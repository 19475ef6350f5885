"""The Agent Trajectory Interchange Format (ATIF), as far as it holds text."""

import json
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from nixbench.sandbox.limits import MIB
from nixbench.schemas import Amount, Count, decode
from nixbench.support.documents import read_json

TRAJECTORY_FILE = "trajectory.json"
_MAX_BYTES = 128 * MIB
_Extra = dict[str, Any] | None


class _Sparse(Struct, omit_defaults=True):
    pass


class ToolUse(_Sparse):
    tool_call_id: str
    function_name: str
    arguments: dict[str, Any]
    extra: _Extra = None

    @property
    def command(self) -> str | None:
        """What it runs, if it is a call of a shell."""
        command = self.arguments.get("command")
        return command if isinstance(command, str) else None


class ToolOutput(_Sparse):
    source_call_id: str | None = None
    content: str | None = None
    extra: _Extra = None

    @property
    def failed(self) -> bool:
        return bool((self.extra or {}).get("failed"))


class StepOutput(_Sparse):
    results: list[ToolOutput]


class Metrics(_Sparse):
    prompt_tokens: Count | None = None
    completion_tokens: Count | None = None
    cached_tokens: Count | None = None
    cost_usd: Amount | None = None
    prompt_token_ids: list[int] | None = None
    completion_token_ids: list[int] | None = None
    logprobs: list[float] | None = None
    extra: _Extra = None


class Step(_Sparse):
    step_id: int
    source: Literal["system", "user", "agent"]
    message: str
    timestamp: str | None = None
    model_name: str | None = None
    reasoning_content: str | None = None
    tool_calls: list[ToolUse] = msgspec.field(default_factory=list)
    observation: StepOutput | None = None
    metrics: Metrics | None = None
    extra: _Extra = None

    def __post_init__(self) -> None:
        if self.timestamp is not None:
            datetime.fromisoformat(self.timestamp)
        of_agent = (self.model_name, self.reasoning_content, self.tool_calls or None, self.metrics)
        if self.source != "agent" and any(part is not None for part in of_agent):
            raise ValueError("Only an agent's step has a model, reasoning, tool calls or metrics")
        calls = {None, *(call.tool_call_id for call in self.tool_calls)}
        if any(result.source_call_id not in calls for result in self.results):
            raise ValueError("A source_call_id names no tool call of its step")

    @property
    def results(self) -> list[ToolOutput]:
        return self.observation.results if self.observation else []

    def actions(self) -> Iterator[ToolUse | ToolOutput]:
        """Each tool call followed by its results, and then the results of none."""
        for call in self.tool_calls:
            yield call
            yield from (r for r in self.results if r.source_call_id == call.tool_call_id)
        yield from (result for result in self.results if result.source_call_id is None)


class Author(_Sparse):
    name: str
    version: str
    model_name: str | None = None
    tool_definitions: list[dict[str, Any]] | None = None
    extra: _Extra = None


class FinalMetrics(_Sparse):
    total_prompt_tokens: Count | None = None
    total_completion_tokens: Count | None = None
    total_cached_tokens: Count | None = None
    total_cost_usd: Amount | None = None
    total_steps: Count | None = None
    extra: _Extra = None


class Trajectory(_Sparse, kw_only=True):
    schema_version: str = msgspec.field(default_factory=lambda: "ATIF-v1.8")
    session_id: str | None = None
    agent: Author
    steps: list[Step]
    notes: str | None = None
    final_metrics: FinalMetrics | None = None
    extra: _Extra = None

    def __post_init__(self) -> None:
        if not self.steps or any(step.step_id != n for n, step in enumerate(self.steps, 1)):
            raise ValueError("There must be steps, with the step_id 1, 2 and so on")

    def to_json(self, clean: Callable[[str], str] = str) -> dict[str, Any]:
        """With each text passed through `clean`, and nothing that a strict parser refuses."""

        def plain(value: Any) -> Any:
            if isinstance(value, dict):
                return {plain(key): plain(each) for key, each in value.items()}
            if isinstance(value, list):
                return list(map(plain, value))
            if isinstance(value, str):
                return clean(value).encode(errors="replace").decode()
            return value

        document: dict[str, Any] = json.loads(
            json.dumps(msgspec.to_builtins(self)), parse_constant=str
        )
        return dict(plain(document))


def read_trajectory(file: Path) -> Trajectory:
    """Raises InputError. Unknown keys are dropped, and of content in parts the text is kept."""

    def as_text(value: Any, key: str = "") -> Any:
        if key in ("arguments", "extra", "tool_definitions"):
            return value
        if isinstance(value, dict):
            return {name: as_text(each, name) for name, each in value.items() if each is not None}
        if isinstance(value, list) and key in ("message", "content"):
            parts = (part.get("text") if isinstance(part, dict) else part for part in value)
            return "\n".join(str(part or "[not text]") for part in parts)
        return list(map(as_text, value)) if isinstance(value, list) else value

    document = as_text(read_json(file, _MAX_BYTES))
    if isinstance(document, dict):
        document.pop("schema_version", None)
    return decode(document, Trajectory, file)
