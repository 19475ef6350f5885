"""Turning a configuration into an agent that is known to start, before any task does."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from nixbench.agents import functions, programs
from nixbench.agents.agent import Agent, ProgramAgent
from nixbench.agents.isolation import profiles
from nixbench.agents.isolation.confinement import confine
from nixbench.agents.prices import pricing
from nixbench.agents.protocols import controlled_limits, held_to_protocol, why_unpublishable
from nixbench.agents.redaction import Redactor, fingerprint, keys_in
from nixbench.agents.registry import SCAFFOLDS, Registration, adapter_name, registration
from nixbench.config import (
    AGENT_CHOICES,
    DEFAULT_TIMEOUT_SECONDS,
    Identity,
    RunConfig,
    flag_of,
)
from nixbench.corpus.model import host_system
from nixbench.sandbox.limits import Limits
from nixbench.support.digests import text_digest
from nixbench.support.errors import InputError
from nixbench.support.text import Say, printable, silent
from nixbench.toolchain.model import Toolchain

_RETRIES = "NIXBENCH_CLI_RETRIES"
_TAKEN_ONLY_BY = {
    **dict.fromkeys(("temperature", "top_p", "max_output_tokens"), tuple(SCAFFOLDS)),
    **dict.fromkeys(("request_fields", "key_env"), tuple(SCAFFOLDS)),
    **dict.fromkeys(("max_steps", "max_call_tokens"), ("shell",)),
}


def prepare_agent(
    config: RunConfig,
    toolchain: Toolchain,
    limits: Limits,
    hidden: Sequence[Path],
    say: Say = silent,
    held_out: bool = False,
) -> Agent:
    """Raises NixBenchError for a missing CLI or key, or an isolation that cannot be had.

    `hidden` is the corpus, the results, and the folder that holds every workspace.
    """
    if len(config.given().keys() & AGENT_CHOICES) != 1:
        raise InputError("Give exactly one of --agent, --agent-cmd and --agent-flake.")
    for name in config.pass_env:
        if not name.isidentifier():
            raise InputError(
                f"--pass-env {name.partition('=')[0]}: give only a variable's name, and export it."
            )
    for name in config.given():
        if name in _TAKEN_ONLY_BY and config.agent not in (takers := _TAKEN_ONLY_BY[name]):
            raise InputError(
                f"{flag_of(name)} is only for --agent {' and '.join(takers)}. Leave it out."
            )
    identity = _asked_identity(config, toolchain, limits)
    agent: Agent
    if function := config.agent_function or functions.BASELINES.get(config.agent or ""):
        agent = _function_agent(config, identity, function)
    else:
        agent = _confined_agent(config, identity, toolchain, limits, hidden, say)
    if config.protocol is not None and (reasons := why_unpublishable(agent.identity, held_out)):
        listed = "; ".join(reasons)
        say(f"warning: this run of {config.protocol_file} cannot be published: {listed}.")
    return agent


def redactor_of(config: RunConfig, handed_over: Sequence[str] = ()) -> Redactor:
    """For the keys that `config` names, or that are typed in it."""
    named = [os.environ.get(name, "") for name in config.pass_env]
    typed = keys_in(config.agent_cmd, config.base_url, config.agent_flake, *config.allow_endpoints)
    typed += keys_in(*config.request_fields)
    return Redactor([*handed_over, *named, *typed])


def _asked_identity(config: RunConfig, toolchain: Toolchain, limits: Limits) -> Identity:
    """All that is known without trying the agent, which is all there is to a baseline."""
    return Identity.unattested(
        agent=config.agent or "",
        agent_kind="baseline",
        model_id=config.model and printable(config.model),
        effort=config.effort and printable(config.effort),
        network_policy="none",
        tool_policy="none",
        isolation_profile="none",
        system=host_system(),
        agent_timeout_seconds=float(config.agent_timeout_seconds or DEFAULT_TIMEOUT_SECONDS),
        wrapper_prompt_sha256=text_digest(""),
        agent_command_sha256=text_digest(config.agent or ""),
        lib=toolchain.lib.kind,
        limits=controlled_limits(limits),
    )


def _function_agent(
    config: RunConfig, identity: Identity, function: functions.AgentFunction
) -> Agent:
    name: str = config.agent or "function"
    if config.agent_adapter:
        raise InputError(f"The agent '{name}' runs no program. Leave out --agent-adapter.")
    if config.agent_function:
        if config.isolation not in (None, "none") or config.network not in (None, "open"):
            raise InputError("A function runs in this process. Leave out isolation and network.")
        name, code = functions.describe(function)
        identity = replace(
            identity,
            agent="function",
            agent_kind="function",
            network_policy="open",
            tool_policy="unspecified",
            agent_command_sha256=text_digest(name),
            agent_script_sha256=text_digest(code),
        )
    identity = held_to_protocol(identity, config)
    return functions.FunctionAgent(identity, redactor_of(config), name, function)


def _confined_agent(
    config: RunConfig,
    identity: Identity,
    toolchain: Toolchain,
    limits: Limits,
    hidden: Sequence[Path],
    say: Say,
) -> Agent:
    config, registered = _settled(config, toolchain, say)
    retries = _retries()
    if config.agent in SCAFFOLDS:
        program = programs.model(config, SCAFFOLDS[config.agent], retries)
    else:
        adapter = registered.adapter if registered else None
        program = programs.external(config, adapter, toolchain, retries, say)
    confinement = confine(
        toolchain,
        profile=config.isolation,
        network=config.network,
        endpoints=(*config.allow_endpoints, *program.provider.endpoints),
        pass_env=(*config.pass_env, *program.provider.keys),
        hidden=hidden,
        staged=program.staged,
        command=config.agent_cmd,
        folder=Path(config.folder or ""),
        closure=program.closure,
        login=program.provider.login,
        built_in=bool(config.agent),
    )
    redactor = redactor_of(config, [*confinement.secrets, *program.secrets])
    version = re.search(r"\d+\.\d+[\w.+-]*", confinement.try_out(program.version_command))
    identity = replace(
        _attested(identity, registered) if registered else identity,
        harness_version=version[0] if version else None,
        isolation_profile=confinement.profile,
        network_policy=confinement.network,
        endpoints=confinement.endpoints,
        wrapper_prompt_sha256=text_digest(config.wrapper_prompt or ""),
        agent_command_sha256=text_digest(fingerprint(program.command)),
    )
    identity = replace(identity, **program.identity)
    identity = replace(
        identity,
        agent_flake=identity.agent_flake and redactor.text(identity.agent_flake),
        request_fields=tuple(map(redactor.text, identity.request_fields)),
    )
    prices = Path(config.prices) if config.prices else None
    return ProgramAgent(
        identity=held_to_protocol(identity, config),
        redactor=redactor,
        confinement=confinement,
        command=redactor.text(program.command),
        work=program.work,
        translator=registered.translator if registered else None,
        limits=limits,
        retries=retries,
        priced=pricing(config.model, program.provider.base_url, prices),
    )


def _attested(identity: Identity, registered: Registration) -> Identity:
    return replace(
        identity,
        agent_adapter=registered.name,
        adapter_entry_point_sha256=registered.entry_point_sha256,
        adapter_bundle_sha256=registered.bundle_sha256,
        adapter_revision=registered.revision,
        adapter_trust=registered.trust,
        completion_attestation="required",
    )


def _settled(
    config: RunConfig, toolchain: Toolchain, say: Say
) -> tuple[RunConfig, Registration | None]:
    """`config` with its isolation and network decided, and the adapter that goes with them."""
    if config.agent and not config.model:
        raise InputError(f"--agent {config.agent} needs --model, so that the result names it.")
    named = registration(config.agent_adapter) if config.agent_adapter else None
    if named and not named.adapter and not config.agent:
        raise InputError(f"The adapter '{named.name}' attests only --agent {named.agent}.")
    isolation, network = profiles.settle(
        config.isolation or (named.isolation if named else None),
        config.network,
        bool(config.allow_endpoints),
        toolchain.bubblewrap,
        say,
    )
    asked_for_network = config.network or config.allow_endpoints
    if config.agent in SCAFFOLDS and isolation != "none" and not asked_for_network:
        network = "none"  # Its requests are made from outside the sandbox.
    cli = config.agent or (named.agent if named else None)
    fitting = registration(adapter_name(cli, isolation)) if cli else None
    if named and fitting and named.name != fitting.name:
        raise InputError(
            f"The adapter '{named.name}' does not fit this agent under isolation '{isolation}'. "
            f"Give --agent-adapter {fitting.name}."
        )
    if config.agent and fitting and fitting.adapter and network == "none":
        raise InputError(f"--agent {cli} must reach its model. Use --network provider-only.")
    return replace(config, isolation=isolation, network=network), fitting


def _retries() -> int | None:
    retries = os.environ.get(_RETRIES, "").strip()
    if retries and not retries.isdecimal():
        raise InputError(f"{_RETRIES} is '{retries}'. Set it to a whole number.")
    return int(retries) if retries else None
