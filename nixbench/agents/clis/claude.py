"""Anthropic's Claude Code, through `claude --print --output-format stream-json`."""

import os
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct, field, structs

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
from nixbench.schemas import Amount, Count

_TOOLS = "Bash,Edit,Write,Read,Glob,Grep"
# By the `terminal_reason`, `api_error`, `stop_reason` or `subtype` of a result.
_LIMITS = {
    "prompt_too_long": "context-overflow",
    "blocking_limit": "context-overflow",
    "rapid_refill_breaker": "context-overflow",
    "model_context_window_exceeded": "context-overflow",
    "refusal": "refused",
    "max_output_tokens": "output-limit",
    "max_turns": "step-limit",
    "error_max_turns": "step-limit",
    "error_max_budget_usd": "step-limit",
    "malformed_tool_use_exhausted": "step-limit",
}


def provider(model: str | None, env: Mapping[str, str]) -> Provider:
    folder = Path(env.get("CLAUDE_CONFIG_DIR") or Path.home() / ".claude")
    # macOS keeps the login in the keychain, where only the CLI can look.
    login = folder if sys.platform == "darwin" else folder / ".credentials.json"
    return Provider(
        endpoints=("api.anthropic.com",),
        keys=("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"),
        base_url=env.get("ANTHROPIC_BASE_URL"),
        login=login if login.exists() else None,
        login_endpoints=("platform.claude.com", "console.anthropic.com"),
    )


def invoke(request: Request) -> Invocation:
    env = {
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        "CLAUDE_CODE_DISABLE_AUTO_MEMORY": "1",
        "DISABLE_TELEMETRY": "1",
        "DISABLE_AUTOUPDATER": "1",
    }
    files: dict[str, str | Path] = {}
    if request.login and request.login.is_dir():
        # The keychain is found through the home, and its entry is named after the folder.
        env["HOME"] = str(Path.home())
        if request.login != Path.home() / ".claude":
            env["CLAUDE_CONFIG_DIR"] = str(request.login)
    else:
        env["CLAUDE_CONFIG_DIR"] = str(request.home / ".claude")
        files = {".claude/.credentials.json": request.login} if request.login else {}
    if any(os.path.exists(folder / ".git") for folder in request.home.parents):
        # Without isolation it would tell the model the status of a repository around TMPDIR.
        env["CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS"] = "1"
    if request.effort:
        # It overrides --effort, and --pass-env could bring it in.
        env["CLAUDE_CODE_EFFORT_LEVEL"] = request.effort
    if request.base_url:
        env["ANTHROPIC_BASE_URL"] = request.base_url
    if request.retries is not None:
        env["CLAUDE_CODE_MAX_RETRIES"] = str(request.retries)
    arguments = [
        *("--print", "--output-format", "stream-json", "--verbose"),
        *("--setting-sources=", "--strict-mcp-config", "--disable-slash-commands"),
        *("--permission-mode", "dontAsk", f"--tools={_TOOLS}", f"--allowedTools={_TOOLS}"),
        f"--model={request.model}",
        *([f"--effort={request.effort}"] if request.effort else []),
        *("--", request.prompt),
    ]
    return Invocation(arguments, env, files)


class _Tokens(Struct, frozen=True):
    input_tokens: Count | None = None
    cache_read_input_tokens: Count | None = None
    cache_creation_input_tokens: Count | None = None
    output_tokens: Count | None = None

    def usage(self) -> Usage:
        cache = (self.cache_read_input_tokens, self.cache_creation_input_tokens)
        return Usage(ev.known_sum(self.input_tokens, *cache), *cache, self.output_tokens)


class _ModelTokens(_Tokens, frozen=True, rename="camel"):
    cost_usd: Amount | None = field(default=None, name="costUSD")
    cost_basis: str | None = None
    """`unknown` when the CLI has no prices for the model, and has made the cost up."""

    def usage(self) -> Usage:
        cost = None if self.cost_basis == "unknown" else self.cost_usd
        return structs.replace(super().usage(), cost_usd=cost)


class _Totals(Struct, frozen=True):
    """Of a result. `usage` is since the last result, and the rest since the session began."""

    session_id: str = ""
    usage: _Tokens = _Tokens()
    modelUsage: dict[str, _ModelTokens] = {}
    total_cost_usd: Amount | None = None


class _Block(Struct, frozen=True):
    type: str = ""
    text: str = ""
    thinking: str = ""
    id: str = ""
    name: str = ""
    input: Any = None
    tool_use_id: str = ""
    content: "str | list[_Block] | None" = None
    is_error: bool | None = None


class _Message(Struct, frozen=True):
    id: str = ""
    model: str = ""
    content: Any = None
    usage: Any = None


class _Line(Struct, frozen=True):
    type: str = ""
    subtype: str = ""
    message: _Message = _Message()
    error: str | None = None
    error_status: int | None = None
    is_error: bool | None = None
    result: str | None = None
    errors: list[str] | None = None
    terminal_reason: str | None = None
    stop_reason: str | None = None
    api_error: str | None = None
    api_error_status: int | None = None

    @property
    def from_model(self) -> bool:
        """The CLI words its own errors as messages from a model named <synthetic>."""
        return self.type == "assistant" and not self.error and self.message.model != "<synthetic>"


class _Translator(Translator):
    def __init__(self) -> None:
        self._reply: str | None = None
        self._by_session: dict[str, Usage] = {}

    def event(self, document: dict[str, Any]) -> Iterator[ev.Event]:
        line = decoded(document, _Line)
        if line.from_model and (not line.message.id or line.message.id != self._reply):
            # Each block of a reply comes as a message, whose output count is that of its start.
            self._reply = line.message.id
            yield ev.Reply(line.message.model)
            usage = decoded(line.message.usage, _Tokens).usage()
            yield ev.Spent(structs.replace(usage, partial=True))
        if line.from_model or line.type == "user":
            yield from _blocks(decoded(line.message.content, list[_Block]), line.from_model)
        elif line.subtype == "init":
            # Also after a result, when a background job has ended.
            yield ev.Asking()
        elif line.subtype == "api_retry":
            self._reply = None
            yield ev.Fault(f"{line.error} (status {line.error_status})")
        elif line.type == "result":
            self._count(decoded(document, _Totals))
            yield ev.Spent(ev.sum_usage(self._by_session.values()), cumulative=True)
            yield _turn_end(line)

    def _count(self, totals: _Totals) -> None:
        models = totals.modelUsage.values()
        # Only these include sub-agents, and summaries of the history.
        usage = ev.sum_usage(model.usage() for model in models)
        if not usage.total_tokens:
            earlier = self._by_session.get(totals.session_id)
            usage = ev.sum_usage(filter(None, [earlier, totals.usage.usage()]))
        if all(model.cost_basis != "unknown" for model in models):
            usage = structs.replace(usage, cost_usd=totals.total_cost_usd, min_cost_usd=None)
        self._by_session[totals.session_id] = usage

    def sessions(self, home: Path) -> Iterator[ev.Event]:
        lines = (
            decoded(each, _Line) for each in session_records(home, ".claude/projects/*/*.jsonl")
        )
        replies = {line.message.id: line.message.usage for line in lines if line.from_model}
        usage = ev.sum_usage(decoded(each, _Tokens).usage() for each in replies.values())
        priced = ev.sum_usage(self._by_session.values())
        known_cost = priced.cost_usd or priced.min_cost_usd
        yield ev.Spent(structs.replace(usage, min_cost_usd=known_cost), cumulative=True)


def _blocks(blocks: list[_Block], from_model: bool) -> Iterator[ev.Event]:
    for block in blocks:
        match block.type:
            case "text" if from_model:
                yield ev.Message(block.text)
            case "thinking":
                yield ev.Reasoning(block.thinking)
            case "tool_use":
                yield ev.ToolCall(block.id, block.name, block.input)
            case "tool_result":
                parts = block.content or ""
                output = parts if isinstance(parts, str) else "\n".join(p.text for p in parts)
                yield ev.ToolResult(block.tool_use_id, output, bool(block.is_error))


def _turn_end(result: _Line) -> ev.TurnEnd:
    said = result.result or " ".join(result.errors or ())
    for reason in (result.terminal_reason, result.api_error, result.stop_reason, result.subtype):
        if reason in _LIMITS:
            return ev.TurnEnd(_LIMITS[reason], "result", said)
    # `subtype` says "success" after API errors too.
    if result.is_error is False and result.terminal_reason == "completed":
        return ev.TurnEnd("completed", "result")
    if result.terminal_reason == "api_error" or result.api_error_status:
        return ev.TurnEnd(ending_of_error(said), "result", said)
    detail = f"the turn ended with {result.terminal_reason}: {said}"
    return ev.TurnEnd("missing-attestation", "result", detail)


ADAPTER = Adapter(
    cli="claude",
    package="@anthropic-ai/claude-code",
    native="@anthropic-ai/claude-code-{platform}/claude",
    provider=provider,
    invoke=invoke,
    translator=_Translator,
    revision=1,
)
