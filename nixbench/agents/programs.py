"""What can work in an agent's sandbox: a model, a built-in CLI, a command or a flake app."""

import hashlib
import json
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from nixbench.agents.agent import Work, program_work
from nixbench.agents.clis.base import Adapter, Invocation, Provider, Request
from nixbench.agents.flake_app import build_app
from nixbench.agents.isolation.confinement import checked_endpoint
from nixbench.agents.isolation.sandbox import Sandbox
from nixbench.agents.models.scaffold import ModelWork, Scaffold
from nixbench.agents.models.servers import request_fields, server_of
from nixbench.agents.providers import provider_of
from nixbench.agents.redaction import keys_in
from nixbench.agents.scripts import scripts_of
from nixbench.agents.staging import Staged, find_program
from nixbench.config import DEFAULT_CALL_TOKENS, DEFAULT_STEPS, RunConfig
from nixbench.grading.snapshot import PROMPT_FILE
from nixbench.sandbox.bubblewrap import is_system_path
from nixbench.support.digests import text_digest
from nixbench.support.documents import read_text
from nixbench.support.errors import InputError, SetupError
from nixbench.support.layout import data_root
from nixbench.support.text import Say
from nixbench.toolchain.model import Toolchain

_DEFAULT_WRAPPER = "protocols/agent-wrapper.txt"


@dataclass(frozen=True)
class Program:
    command: str
    """What is run, free of this machine's paths as far as the user's words allow."""
    work: Work
    identity: Mapping[str, Any]
    """The fields of `Identity` that this kind of program decides."""
    closure: Mapping[Path, Path] = field(default_factory=dict)
    provider: Provider = field(default_factory=Provider)
    staged: Staged | None = None
    version_command: Sequence[str] | None = None
    secrets: Sequence[str] = ()
    """The keys that it uses without handing them to the sandbox."""


def model(config: RunConfig, scaffold: Scaffold, retries: int | None) -> Program:
    if config.agent_executable:
        raise InputError(f"--agent {config.agent} runs no CLI. Leave out --agent-executable.")
    server, fields = server_of(config, retries), sorted(request_fields(config).items())
    addresses = (server.base_url, *config.allow_endpoints)
    identity = {
        "agent_kind": "model",
        "harness_version": str(scaffold.revision),
        "model_identity_evidence": "requested",
        "tool_policy": scaffold.tool_policy,
        "endpoints": tuple(sorted({*map(checked_endpoint, addresses)})),
        "agent_command_sha256": text_digest(scaffold.instructions),
        "temperature": config.temperature,
        "top_p": config.top_p,
        "max_output_tokens": config.max_output_tokens,
        "request_fields": tuple(f"{k}={json.dumps(v, sort_keys=True)}" for k, v in fields),
    }
    if config.agent == "shell":
        identity["max_steps"] = config.max_steps or DEFAULT_STEPS
        identity["max_call_tokens"] = config.max_call_tokens or DEFAULT_CALL_TOKENS
    return Program(
        str(config.agent),
        ModelWork(scaffold, server, config.wrapper_prompt),
        identity,
        provider=Provider(base_url=server.base_url),
        secrets=[server.key or "", *keys_in(server.base_url)],
    )


def external(
    config: RunConfig, adapter: Adapter | None, toolchain: Toolchain, retries: int | None, say: Say
) -> Program:
    staged = find_program(config.agent_executable, config.agent_cmd, adapter)
    provider = provider_of(config, adapter)
    cli = adapter.cli if adapter and staged and staged.name == adapter.cli else None
    if config.agent and adapter:
        program = _built_in_cli(config, adapter, provider, staged, retries)
    elif config.agent_flake:
        say("Building the agent's flake app.")
        program = _flake_app(config, toolchain)
    else:
        program = _shell_command(config, None if cli else staged)
    version_command = [cli, "--version"] if cli else None
    return replace(program, provider=provider, staged=staged, version_command=version_command)


def _built_in_cli(
    config: RunConfig,
    adapter: Adapter,
    provider: Provider,
    staged: Staged | None,
    retries: int | None,
) -> Program:
    if staged is None:
        raise SetupError(
            f"{adapter.cli}: is not on PATH. Install it (npm install --global "
            f"{adapter.package}), or give --agent-executable."
        )
    wrapper = config.wrapper_prompt or read_text(data_root() / _DEFAULT_WRAPPER)
    prompt, key = wrapper.strip(), next(iter(provider.keys), None)
    if PROMPT_FILE not in prompt:
        prompt += f"\n\nThe task is in {PROMPT_FILE}, in the current folder."

    def invocation(home: Path) -> Invocation:
        model, effort, url = config.model, config.effort, provider.base_url
        request = Request(model, effort, prompt, home, url, key, provider.login, retries)
        return adapter.invoke(request)

    def start(box: Sandbox) -> tuple[Sequence[str], Mapping[str, str]]:
        invoked = invocation(box.view.home)
        box.furnish(invoked.files)
        return [str(box.view.program), *invoked.arguments], invoked.env

    identity = {
        "agent_kind": "cli",
        "tool_policy": adapter.tool_policy,
        "model_identity_evidence": "requested",
        "wrapper_prompt_sha256": text_digest(wrapper),
    }
    command = shlex.join([adapter.cli, *invocation(Path()).arguments])
    return Program(command, program_work(start), identity)


def _shell_command(config: RunConfig, staged: Staged | None) -> Program:
    command = config.agent_cmd or ""
    named = [script.path for script in scripts_of(command, Path(config.folder or ""))]
    # The system's own programs, such as an interpreter, are upgraded with it.
    scripts = [path for path in named if not is_system_path(path.resolve())]
    scripts += [staged.source] if staged else []
    content = _content_digest(scripts)

    def start(box: Sandbox) -> tuple[Sequence[str], Mapping[str, str]]:
        if _content_digest(scripts) != content:
            raise InputError(
                f"{', '.join(map(str, scripts))}: was changed while the study ran, and is now "
                "another agent. Undo the change and resume, or start a new study."
            )
        return box.shell(command), _told(config)

    return Program(command, program_work(start), _own("command", agent_script_sha256=content))


def _flake_app(config: RunConfig, toolchain: Toolchain) -> Program:
    app = build_app(config.agent_flake or "", toolchain, Path(config.folder or ""))

    def start(box: Sandbox) -> tuple[Sequence[str], Mapping[str, str]]:
        return [*(() if box.view.arguments else app.launcher), str(app.program)], _told(config)

    identity = _own("flake", agent_flake=app.reference, agent_store_path=str(app.program))
    command = shlex.join(["nix", "run", app.reference])
    return Program(command, program_work(start), identity, app.closure)


def _own(kind: str, **more: str | None) -> dict[str, str | None]:
    return {"agent": kind, "agent_kind": kind, "tool_policy": "unspecified", **more}


def _told(config: RunConfig) -> dict[str, str]:
    names = ("model", "effort", "base_url", "wrapper_prompt")
    return {f"NIXBENCH_{n.upper()}": value for n in names if (value := getattr(config, n))}


def _content_digest(files: Sequence[Path]) -> str | None:
    digests = []
    for file in files:
        with file.open("rb") as stream:
            digests.append(hashlib.file_digest(stream, "sha256").hexdigest())
    return text_digest("\n".join(digests)) if digests else None
