"""OpenAI's Codex, through `codex exec --json`."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from nixbench.agents import events as ev
from nixbench.agents.clis.base import (
    Adapter,
    Invocation,
    Provider,
    Request,
    Translator,
    decoded,
    ending_of_error,
    session_records,
)
from nixbench.agents.outcome import Usage
from nixbench.schemas import Count

_API = "https://api.openai.com/v1"
_KEYS = ("CODEX_API_KEY", "OPENAI_API_KEY")
_NO_ARGUMENTS = ("id", "type", "status", "aggregated_output", "exit_code")


def provider(model: str | None, env: Mapping[str, str]) -> Provider:
    login = Path(env.get("CODEX_HOME") or Path.home() / ".codex", "auth.json")
    return Provider(
        endpoints=(_API,),
        keys=_KEYS,
        base_url=env.get("OPENAI_BASE_URL"),
        login=login if login.is_file() else None,
        login_endpoints=("chatgpt.com", "auth.openai.com"),
    )


def invoke(request: Request) -> Invocation:
    settings: dict[str, object] = {
        "model_provider": "nixbench",
        "model_reasoning_effort": request.effort,
        "check_for_update_on_startup": False,
        # Or it reads every AGENTS.md up to the top of a repository around the workspace.
        "project_root_markers": [],
        "web_search": "disabled",
        "analytics.enabled": False,
        "feedback.enabled": False,
        # A login shell would reset PATH, and lose Nix.
        "allow_login_shell": False,
        "shell_environment_policy.exclude": _KEYS,
        "features.plugins": False,
        "features.apps": False,
        "features.unbounded_connection_retries": False,
        "model_providers.nixbench.name": "nixbench" if request.base_url else "OpenAI",
        "model_providers.nixbench.base_url": request.base_url or (None if request.login else _API),
        "model_providers.nixbench.env_key": request.key_variable,
        "model_providers.nixbench.requires_openai_auth": request.login is not None,
        "model_providers.nixbench.wire_api": "responses",
        "model_providers.nixbench.request_max_retries": request.retries,
        "model_providers.nixbench.stream_max_retries": request.retries,
    }
    config = "".join(f"{k} = {json.dumps(v)}\n" for k, v in settings.items() if v is not None)
    files: dict[str, str | Path] = {".codex/config.toml": config}
    if request.login:
        # A link, because a refreshed token replaces the user's old one.
        files[".codex/auth.json"] = request.login
    arguments = [
        *("exec", "--json", "--strict-config", "--skip-git-repo-check"),
        *("--dangerously-bypass-approvals-and-sandbox", f"--model={request.model}"),
        *("--", request.prompt),
    ]
    return Invocation(arguments, {"CODEX_HOME": str(request.home / ".codex")}, files)


class _Tokens(Struct, frozen=True):
    input_tokens: Count | None = None
    cached_input_tokens: Count | None = None
    cache_write_input_tokens: Count | None = None
    output_tokens: Count | None = None
    reasoning_output_tokens: Count | None = None

    def usage(self) -> Usage:
        return Usage(*structs.astuple(self))


class _Item(Struct, frozen=True):
    id: str = ""
    type: str = ""
    text: str = ""
    message: str = ""
    aggregated_output: str = ""
    status: str = ""


class _Line(Struct, frozen=True):
    type: str = ""
    message: str = ""
    item: dict[str, Any] = {}
    error: _Item = _Item()
    usage: Any = None


class _UsageRecord(Struct, frozen=True):
    thread_id: str = ""
    usage: _Tokens = _Tokens()
    thread_token_usage: _Tokens = _Tokens()


class _Translator(Translator):
    def __init__(self) -> None:
        self._started: set[str] = set()
        self._uncounted: list[Usage] = []

    def event(self, document: dict[str, Any]) -> Iterator[ev.Event]:
        line = decoded(document, _Line)
        match line.type:
            case "turn.started":
                yield ev.Asking()
            case "item.started" | "item.completed":
                yield from self._item(line.item, done=line.type == "item.completed")
            case "error":
                yield ev.Fault(line.message, ending := ending_of_error(line.message))
                if ending == "refused":
                    # Codex counts nothing of a reply that a filter has cut.
                    self._uncounted = [Usage()]
                    yield ev.Spent(Usage())
            case "turn.failed":
                yield ev.TurnEnd(ending_of_error(line.error.message), line.type, line.error.message)
            case "turn.completed":
                yield ev.Spent(decoded(line.usage, _Tokens).usage(), of_turn=True)
                yield ev.TurnEnd("completed", line.type)

    def _item(self, fields: dict[str, Any], done: bool) -> Iterator[ev.Event]:
        item = decoded(fields, _Item)
        if item.type == "error":
            if "code-mode-host" in item.message or "code-mode host" in item.message:
                yield ev.Broken(item.message)
            return
        is_new = item.id not in self._started
        (self._started.discard if done else self._started.add)(item.id)
        if is_new:
            yield ev.Reply()
        if item.type in ("agent_message", "reasoning"):
            if done:
                yield (ev.Reasoning if item.type == "reasoning" else ev.Message)(item.text)
            return
        if is_new:
            arguments = {name: value for name, value in fields.items() if name not in _NO_ARGUMENTS}
            yield ev.ToolCall(item.id, item.type, arguments)
        # A to-do list stays open until the turn ends, though nothing runs.
        if (done and item.type != "todo_list") or (is_new and item.type == "todo_list"):
            yield ev.ToolResult(item.id, item.aggregated_output, item.status == "failed")
        if item.type == "collab_tool_call":
            # What a sub-agent spends is only in its session file.
            yield ev.Spent(Usage())

    def sessions(self, home: Path) -> Iterator[ev.Event]:
        # A set, because a sub-agent's file may begin with a copy of its parent's.
        records = {
            decoded(record.get("payload"), _UsageRecord)
            for record in session_records(home, ".codex/sessions/*/*/*/*.jsonl")
            if record["type"] == "token_usage_record"
        }
        replies = [record.usage.usage() for record in records]
        yield ev.Spent(ev.sum_usage([*replies, *self._uncounted]), cumulative=True)


ADAPTER = Adapter(
    cli="codex",
    package="@openai/codex",
    native="@openai/codex-{platform}/vendor/*/bin/codex",
    provider=provider,
    invoke=invoke,
    translator=_Translator,
    revision=1,
    companions=("codex-*", "../codex-*"),
)
