"""OpenCode, through `opencode run --format json`. Its models are named `provider/model`."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from nixbench.agents import events as ev
from nixbench.agents.clis.base import (
    Adapter,
    Invocation,
    Provider,
    Request,
    Translator,
    decoded,
    ending_of_error,
    is_plain_file,
    parse_event,
)
from nixbench.agents.outcome import Usage
from nixbench.schemas import Amount, Count
from nixbench.support.errors import InputError

# Any other provider needs --base-url or --allow-endpoint, and has its key in <NAME>_API_KEY.
_KNOWN = {
    "anthropic": ("api.anthropic.com", "ANTHROPIC_API_KEY"),
    "deepseek": ("api.deepseek.com", "DEEPSEEK_API_KEY"),
    "google": ("generativelanguage.googleapis.com", "GOOGLE_GENERATIVE_AI_API_KEY"),
    "openai": ("api.openai.com", "OPENAI_API_KEY"),
    "opencode": ("opencode.ai", "OPENCODE_API_KEY"),
    "openrouter": ("openrouter.ai", "OPENROUTER_API_KEY"),
    "xai": ("api.x.ai", "XAI_API_KEY"),
}
_SWITCHED_OFF = (
    "AUTOUPDATE",
    "MODELS_FETCH",
    "LSP_DOWNLOAD",
    "CLAUDE_CODE",
    "EXTERNAL_SKILLS",
    "PROJECT_CONFIG",
)
_FOLDERS = {"CONFIG": ".config", "DATA": ".local/share", "STATE": ".local/state", "CACHE": ".cache"}
_LIMITS = {
    "length": "output-limit",
    "MessageOutputLengthError": "output-limit",
    "content-filter": "refused",
    "ContentFilterError": "refused",
}
_STREAM_ERROR = re.compile(r'message="stream error" .*?small=false .*?error\S*?=(.*)')
_CONNECTION_FAULT = re.compile(r"proxy|connect|socket|fetch|timed out|certificate", re.IGNORECASE)


def _check_model(model: str) -> None:
    if not all(model.partition("/")):
        raise InputError(f"--model {model}: OpenCode needs PROVIDER/MODEL.")


def provider(model: str | None, env: Mapping[str, str]) -> Provider:
    name = (model or "").partition("/")[0]
    host, key = _KNOWN.get(name, (None, f"{name.upper().replace('-', '_')}_API_KEY"))
    login = Path(env.get("XDG_DATA_HOME") or Path.home() / _FOLDERS["DATA"], "opencode/auth.json")
    return Provider((host,) if host else (), (key,), login=login if login.is_file() else None)


def invoke(request: Request) -> Invocation:
    name, _, model = (request.model or "").partition("/")
    effort = request.effort
    entry: dict[str, Any] = {"options": {}, "models": {model: {}}}
    if request.key_variable:
        entry["options"]["apiKey"] = f"{{env:{request.key_variable}}}"
    if request.base_url:
        entry["options"]["baseURL"] = request.base_url
        if name not in _KNOWN:
            entry["npm"] = "@ai-sdk/openai-compatible"
            if effort:
                entry["models"][model]["variants"] = {effort: {"reasoningEffort": effort}}
    config = {
        "autoupdate": False,
        "share": "disabled",
        "snapshot": False,
        "enabled_providers": [name],
        "provider": {name: entry},
        "permission": {"webfetch": "deny", "websearch": "deny"},
    }
    env = {
        "OPENCODE_CONFIG_CONTENT": json.dumps(config),
        **{f"OPENCODE_DISABLE_{feature}": "1" for feature in _SWITCHED_OFF},
        **{f"XDG_{kind}_HOME": str(request.home / folder) for kind, folder in _FOLDERS.items()},
        # At each start it would otherwise ask npm for its plugin library.
        "npm_config_offline": "true",
    }
    files: dict[str, str | Path] = {}
    if request.login:
        files[f"{_FOLDERS['DATA']}/opencode/auth.json"] = request.login
    else:
        env["OPENCODE_DISABLE_DEFAULT_PLUGINS"] = "1"
    arguments = [
        *("run", "--format", "json", "--pure", "--auto", "--thinking", "--title", "task"),
        *("--print-logs", "--log-level", "ERROR"),
        f"--model={request.model}",
        *([f"--variant={effort}"] if effort else []),
        *("--", request.prompt),
    ]
    return Invocation(arguments, env, files)


class _Cache(Struct, frozen=True):
    read: Count | None = None
    write: Count | None = None


class _Tokens(Struct, frozen=True):
    input: Count | None = None
    output: Count | None = None
    reasoning: Count | None = None
    cache: _Cache = _Cache()


class _Step(Struct, frozen=True):
    tokens: _Tokens = _Tokens()
    cost: Amount | None = None

    def usage(self) -> Usage:
        tokens, cache = self.tokens, (self.tokens.cache.read, self.tokens.cache.write)
        output = ev.known_sum(tokens.output, tokens.reasoning)
        return Usage(
            ev.known_sum(tokens.input, *cache), *cache, output, tokens.reasoning, self.cost
        )


class _ToolState(Struct, frozen=True):
    status: str = ""
    input: Any = None
    output: str = ""
    error: str = ""


class _Part(Struct, frozen=True):
    type: str = ""
    text: str = ""
    synthetic: bool = False
    reason: str = ""
    callID: str = ""
    tool: str = ""
    state: _ToolState = _ToolState()


class _ErrorData(Struct, frozen=True):
    message: str = ""
    statusCode: int | None = None


class _Error(Struct, frozen=True):
    name: str = ""
    data: _ErrorData = _ErrorData()


class _Translator(Translator):
    """There is no event for the whole turn: it has ended if a step stops and nothing follows."""

    def __init__(self) -> None:
        self._in_step = self._called_tool = self._logged_fault = self._had_error = False
        self._overflowed = False
        """Set while the CLI tries to sum up a history that no longer fits."""

    def event(self, document: dict[str, Any]) -> Iterator[ev.Event]:
        part = decoded(document.get("part"), _Part)
        match document["type"]:
            case "step_start":
                # A step that starts over is a retry, which the log may have told of already.
                is_cut = self._in_step and not self._logged_fault
                self._in_step, self._called_tool, self._logged_fault = True, False, False
                yield ev.Reply(hides_tools=True)
                if is_cut:
                    yield ev.Fault("the provider's stream was cut", unlimited=True)
            case "text":
                # Its own words, with which it goes on after summing up.
                yield ev.Asking() if part.synthetic else ev.Message(part.text)
            case "reasoning":
                yield ev.Reasoning(part.text)
            case "tool_use":
                self._called_tool, state = True, part.state
                yield ev.ToolCall(part.callID, part.tool, state.input)
                yield ev.ToolResult(part.callID, state.output or state.error, bool(state.error))
                if part.tool == "task":
                    # What a sub-agent spends is only in the database.
                    yield ev.Spent(Usage())
            case "step_finish":
                yield from self._finish(part.reason, decoded(document.get("part"), _Step).usage())
            case "error":
                yield self._error(decoded(document.get("error"), _Error))

    def _finish(self, reason: str, usage: Usage) -> Iterator[ev.Event]:
        self._in_step, failed = False, reason in ("unknown", "other", "error")
        if usage.total_tokens or not failed:
            yield ev.Spent(usage)
        if failed:
            yield ev.Fault("the provider's stream ended early", unlimited=True)
            return
        yield ev.Reply()
        yield ev.Asking()
        # Some providers say `stop` of a reply that calls a tool.
        goes_on = reason == "tool-calls" or self._called_tool or self._overflowed
        self._overflowed = False
        if reason not in ("stop", "tool-calls"):
            ending, detail = (
                _LIMITS.get(reason, "missing-attestation"),
                f"a reply ended with {reason}",
            )
            yield ev.Fault(detail, ending) if goes_on else ev.TurnEnd(ending, "step_finish", detail)
        elif not goes_on:
            # It exits with 1 after any error, also one from which it has recovered.
            yield ev.TurnEnd("completed", "step_finish", exit_status=int(self._had_error))

    def _error(self, error: _Error) -> ev.Event:
        self._in_step, self._had_error, status = False, True, error.data.statusCode
        detail = f"{error.name}: {error.data.message}" + (f" (status {status})" if status else "")
        if error.name == "ContextOverflowError":
            self._overflowed = True
            return ev.Fault(detail, "context-overflow")
        if error.name in _LIMITS:
            return ev.TurnEnd(_LIMITS[error.name], "error", detail)
        # The model has failed to sum up a history that is too long.
        if "while generating summary" in detail:
            return ev.TurnEnd("context-overflow", "error", detail)
        named = error.name in ("APIError", "ProviderAuthError")
        remote = named or self._logged_fault or _CONNECTION_FAULT.search(detail)
        return ev.TurnEnd(ending_of_error(detail) if remote else "process-error", "error", detail)

    def log(self, line: str) -> Iterator[ev.Event]:
        """No event tells that a request failed and is being tried again."""
        if match := _STREAM_ERROR.search(line):
            self._logged_fault, ending = True, ending_of_error(match[1])
            if not self._overflowed:
                yield ev.Fault(match[1], ending, unlimited=ending == "provider-error")

    def sessions(self, home: Path) -> Iterator[ev.Event]:
        documents = _stored_parts(home)
        parts = [decoded(document, _Part) for document in documents]
        steps = [
            decoded(each, _Step).usage() for each in documents if each["type"] == "step-finish"
        ]
        yield ev.Spent(ev.sum_usage(s for s in steps if s.total_tokens), cumulative=True)
        running = any(part.state.status == "running" for part in parts)
        if self._in_step and parts and not running:
            yield ev.Asking()


def _stored_parts(home: Path) -> list[dict[str, Any]]:
    """The steps and tool calls of every session, a sub-agent's too."""
    import sqlite3

    database = home / _FOLDERS["DATA"] / "opencode/opencode.db"
    query = "select json_remove(data, '$.text', '$.state.output', '$.state.metadata') from part"
    with suppress(OSError, sqlite3.Error):
        if all(is_plain_file(p, home) for p in (database, *database.parent.glob("opencode.db*"))):
            with closing(sqlite3.connect(database, timeout=0)) as connection:
                # The agent may have put an endless view there.
                connection.set_progress_handler(lambda: 1, 10**6)
                rows = connection.execute(query).fetchmany(20_000)
            return list(filter(None, (parse_event(str(data)) for (data,) in rows)))
    return []


ADAPTER = Adapter(
    cli="opencode",
    package="opencode-ai",
    native="opencode-{platform}/bin/opencode",
    provider=provider,
    invoke=invoke,
    translator=_Translator,
    revision=1,
    check_model=_check_model,
)
