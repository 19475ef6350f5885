"""The options that choose an agent and its surroundings."""

from __future__ import annotations

from collections.abc import Callable, MutableMapping
from pathlib import Path
from typing import Any

import click

from nixbench.agents.model import (
    AGENT_NAMES,
    DEFAULT_TIMEOUT_SECONDS,
    ISOLATIONS,
    NETWORK_POLICIES,
    AgentSpec,
)
from nixbench.cli.options import Command

_PREFIX = "agent_"


def _option(
    flag: str, field: str, kind: Any, text: str, multiple: bool = False
) -> Callable[[Command], Command]:
    """`kind` is a click type, or the placeholder of a text."""
    shape: dict[str, Any] = {"metavar": kind} if isinstance(kind, str) else {"type": kind}
    return click.option(flag, _PREFIX + field, multiple=multiple, help=text, **shape)


def agent_options(command: Command) -> Command:
    """Adds one `agent_*` argument for each field of an AgentSpec. Take them as `**options`."""
    table: list[Callable[[Command], Command]] = [
        _option("--agent", "name", click.Choice(AGENT_NAMES), "A baseline, or an agent CLI."),
        _option("--agent-cmd", "command", "COMMAND", "A shell command, run in the workspace."),
        _option("--agent-flake", "flake", "REF", "A flake app, run in the workspace."),
        _option("--agent-adapter", "adapter", "NAME", "Attest --agent-cmd from its events."),
        _option("--agent-executable", "executable", "PATH", "The CLI, if it is not on PATH."),
        _option("--model", "model", "ID", "The model, as the agent names it."),
        _option("--effort", "effort", "LEVEL", "The reasoning effort, as the agent names it."),
        _option("--base-url", "base_url", "URL", "The model's API, if not the provider's own."),
        _option(
            "--agent-timeout-seconds",
            "timeout_seconds",
            click.FloatRange(min=0, min_open=True),
            f"Time for one task.  [default: {DEFAULT_TIMEOUT_SECONDS:g}]",
        ),
        _option(
            "--isolation",
            "isolation",
            click.Choice(ISOLATIONS),
            "What the agent can see.  [default: local, where bubblewrap works]",
        ),
        _option(
            "--network",
            "network",
            click.Choice(NETWORK_POLICIES),
            "What the agent can reach.  [default: provider-only for an agent CLI, else open]",
        ),
        _option(
            "--allow-endpoint",
            "endpoints",
            "HOST[:PORT]",
            "Admit this under provider-only; repeatable.",
            multiple=True,
        ),
        _option(
            "--pass-env",
            "pass_env",
            "NAME",
            "Hand on this variable, and redact its value; repeatable.",
            multiple=True,
        ),
        _option(
            "--wrapper-prompt-file",
            "wrapper_prompt",
            click.Path(dir_okay=False),
            "What the agent is told besides the task.",
        ),
    ]
    for option in reversed(table):
        command = option(command)
    return command


def take_agent_fields(options: MutableMapping[str, Any]) -> dict[str, Any]:
    """Remove the agent's arguments from `options`, and return the AgentSpec fields that were given.

    `dataclasses.replace(spec, **given)` lays them over a spec from a file or a stored study.
    """
    from nixbench.support.documents import read_text

    values = {name: options.pop(_PREFIX + name) for name in AgentSpec.__dataclass_fields__}
    given = {name: value for name, value in values.items() if value not in (None, ())}
    if "wrapper_prompt" in given:
        given["wrapper_prompt"] = read_text(Path(given["wrapper_prompt"]))
    return given
