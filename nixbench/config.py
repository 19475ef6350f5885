"""What a study is asked to be (`RunConfig`), and what was then measured of its agent (`Identity`).

A setting is one field of `RunConfig`. Its option, its key in a matrix or a protocol file, its place
in `resume.json` and its row in the manual are all made from that field.
"""

import json
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args, get_type_hints

import msgspec
from msgspec import Meta, Struct

from nixbench.support.digests import json_digest
from nixbench.support.errors import InputError, suggestion

AgentName = Literal["reference", "starter", "direct", "shell", "codex", "claude", "opencode"]
IsolationName = Literal["local", "linux-bwrap-v1", "none"]
NetworkPolicy = Literal["open", "none", "provider-only"]
Scope = Literal["agent", "display", "cells", "pace"]
"""Who is measured; how reports name it; which cells there are; how hard to try."""

AGENT_CHOICES = ("agent", "agent_cmd", "agent_flake", "agent_function")
"""The settings of which exactly one is given."""
DEFAULT_TIMEOUT_SECONDS = 600.0
DEFAULT_STEPS = 100
DEFAULT_CALL_TOKENS = 5_000_000

_Text = Annotated[str, Meta(pattern=r"\S")]
# The kernel refuses a longer argument or variable.
_Argument = Annotated[str, Meta(pattern=r"\S", max_length=120_000)]
_Amount = Annotated[float, Meta(ge=0, le=1e15)]
_Count = Annotated[int, Meta(ge=0)]
_Limit = Annotated[int, Meta(ge=1, le=10**12)]


@dataclass(frozen=True)
class Setting:
    scope: Scope
    help: str
    metavar: str | None = None
    flags: tuple[str, ...] = ()
    """Where they are not simply the field's name."""
    unset: str | None = None
    """What None stands for."""
    protocol_key: str | None = None
    """The field of `Identity` under whose name a protocol file may choose it."""
    python_only: bool = False
    """Neither an option nor a key of a matrix."""


class RunConfig(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    agent: Annotated[
        AgentName | None, Setting("agent", "A baseline, a built-in agent, or a CLI.")
    ] = None
    agent_cmd: Annotated[
        _Argument | None, Setting("agent", "A shell command, run in the workspace.", "COMMAND")
    ] = None
    agent_flake: Annotated[
        _Text | None, Setting("agent", "A flake app, run in the workspace.", "REF")
    ] = None
    agent_function: Annotated[
        Callable[..., Any] | None,
        Setting("agent", "A Python function that is given each `Job`.", python_only=True),
    ] = None
    agent_adapter: Annotated[
        _Text | None, Setting("agent", "Attest --agent-cmd from its events.", "NAME")
    ] = None
    agent_executable: Annotated[
        _Text | None, Setting("agent", "The CLI, if it is not on PATH.", "PATH")
    ] = None
    model: Annotated[
        _Text | None,
        Setting("agent", "The model, as the agent names it.", "ID", protocol_key="model_id"),
    ] = None
    effort: Annotated[
        _Text | None,
        Setting("agent", "The effort, as the agent names it.", "LEVEL", protocol_key="effort"),
    ] = None
    base_url: Annotated[
        _Text | None, Setting("agent", "The model's API, if not the provider's own.", "URL")
    ] = None
    key_env: Annotated[
        _Text | None,
        Setting(
            "agent",
            "The variable with the key, for direct and shell.",
            "NAME",
            unset="OPENAI_API_KEY",
        ),
    ] = None
    temperature: Annotated[
        _Amount | None,
        Setting(
            "agent",
            "The temperature, for direct and shell.",
            "X",
            unset="the server's",
            protocol_key="temperature",
        ),
    ] = None
    top_p: Annotated[
        Annotated[float, Meta(gt=0, le=1)] | None,
        Setting(
            "agent",
            "Nucleus sampling, for direct and shell.",
            "X",
            unset="the server's",
            protocol_key="top_p",
        ),
    ] = None
    max_output_tokens: Annotated[
        _Limit | None,
        Setting(
            "agent",
            "The longest reply, for direct and shell.",
            unset="the server's",
            protocol_key="max_output_tokens",
        ),
    ] = None
    request_fields: Annotated[
        tuple[_Text, ...],
        Setting(
            "agent",
            "Send this too in each request of direct or shell.",
            "NAME=JSON",
            ("--request-field",),
        ),
    ] = ()
    max_steps: Annotated[
        _Limit | None,
        Setting(
            "agent",
            "Replies in one call of shell.",
            unset=str(DEFAULT_STEPS),
            protocol_key="max_steps",
        ),
    ] = None
    max_call_tokens: Annotated[
        _Limit | None,
        Setting(
            "agent",
            "Tokens in one call of shell.",
            unset=str(DEFAULT_CALL_TOKENS),
            protocol_key="max_call_tokens",
        ),
    ] = None
    prices: Annotated[
        _Text | None, Setting("agent", "Your own prices of tokens, in TOML or YAML.", "FILE")
    ] = None
    agent_timeout_seconds: Annotated[
        Annotated[float, Meta(gt=0, le=1e9)] | None,
        Setting(
            "agent",
            "Time for one call.",
            unset=f"{DEFAULT_TIMEOUT_SECONDS:g}, or an open task's budget",
            protocol_key="agent_timeout_seconds",
        ),
    ] = None
    isolation: Annotated[
        IsolationName | None,
        Setting(
            "agent",
            "What the agent can see.",
            unset="local, where bubblewrap works",
            protocol_key="isolation_profile",
        ),
    ] = None
    network: Annotated[
        NetworkPolicy | None,
        Setting(
            "agent",
            "What the agent can reach.",
            unset="provider-only, where the agent is isolated",
            protocol_key="network_policy",
        ),
    ] = None
    allow_endpoints: Annotated[
        tuple[_Text, ...],
        Setting("agent", "Admit this under provider-only.", "HOST[:PORT]", ("--allow-endpoint",)),
    ] = ()
    pass_env: Annotated[
        tuple[_Text, ...], Setting("agent", "Hand on this variable, and redact its value.", "NAME")
    ] = ()
    wrapper_prompt_file: Annotated[
        _Text | None, Setting("agent", "What the agent is told besides the task.", "FILE")
    ] = None
    wrapper_prompt: Annotated[
        _Argument | None, Setting("agent", "The same, as text.", python_only=True)
    ] = None
    protocol_file: Annotated[
        _Text | None, Setting("agent", "Reviewed settings, in TOML or YAML.", "FILE")
    ] = None
    protocol: Annotated[
        dict[str, str | float] | None,
        Setting("agent", "What that file declares, once it is read.", python_only=True),
    ] = None
    folder: Annotated[
        _Text | None,
        Setting("agent", "Where relative paths start.", unset="the current one", python_only=True),
    ] = None

    label: Annotated[str | None, Setting("display", "The study's name in reports.")] = None
    series: Annotated[str | None, Setting("display", "A name that groups related studies.")] = None
    marker: Annotated[str | None, Setting("display", "A short mark for charts.")] = None

    tasks: Annotated[tuple[_Text, ...], Setting("cells", "Only this task.", "ID", ("--task",))] = ()
    category: Annotated[_Text | None, Setting("cells", "Only this category.", "NAME")] = None
    tier: Annotated[
        Literal["core", "hard", "open"] | None,
        Setting("cells", "Only this tier.", unset="core and hard"),
    ] = None
    trials: Annotated[
        Annotated[int, Meta(ge=1, le=10_000)] | None,
        Setting("cells", "How often to run each task.", unset="1"),
    ] = None
    seed: Annotated[
        Annotated[int, Meta(ge=0, le=2**53 - 1)] | None,
        Setting("cells", "Draws the hidden inputs of open tasks.", "N", unset="0"),
    ] = None
    shard: Annotated[
        _Text | None, Setting("cells", "Run only part I of N; `merge` joins them.", "I/N")
    ] = None

    jobs: Annotated[
        Annotated[int, Meta(ge=1)] | None,
        Setting(
            "pace", "How many agents run at once.", flags=("--jobs", "-j"), unset="one a processor"
        ),
    ] = None
    retries: Annotated[_Count, Setting("pace", "How often to try an invalid cell again.")] = 0
    retry_delay_seconds: Annotated[
        _Amount, Setting("pace", "The pause before a first retry. It doubles, up to 300.")
    ] = 5.0
    keep_going: Annotated[bool, Setting("pace", "Go on after a cell stays invalid.")] = False
    max_cost: Annotated[
        _Amount | None, Setting("pace", "Start no call after this cost.", "USD")
    ] = None
    max_tokens: Annotated[
        _Count | None, Setting("pace", "Start no call after this many tokens.")
    ] = None

    def given(self, *scopes: Scope) -> dict[str, Any]:
        """The settings that are not at their default: in `scopes`, or in all."""
        values = ((name, getattr(self, name)) for name, _, _ in settings(*scopes))
        return {name: value for name, value in values if value != getattr(_DEFAULTS, name)}

    def overlaid(self, **given: Any) -> "RunConfig":
        """With these settings in place of its own. Choosing an agent drops the earlier choice."""
        dropped = dict.fromkeys(AGENT_CHOICES if given.keys() & AGENT_CHOICES else ())
        return msgspec.structs.replace(self, **{**dropped, **given})


_DEFAULTS = RunConfig()
_HINTS = get_type_hints(RunConfig, include_extras=True)


def settings(*scopes: Scope) -> Iterator[tuple[str, Any, Setting]]:
    """The name, type and description of each setting: in `scopes`, or in all."""
    for name, hint in _HINTS.items():
        setting = get_args(hint)[-1]
        if not scopes or setting.scope in scopes:
            yield name, hint, setting


def checked(config: RunConfig) -> RunConfig:
    """A Struct that a program makes is not checked, so this does it, naming the setting."""
    values = {}
    for name, value in config.given().items():
        value = os.fspath(value) if isinstance(value, os.PathLike) else value
        try:
            values[name] = msgspec.convert(value, _HINTS[name])
        except msgspec.ValidationError as error:
            raise InputError(f"{flag_of(name)} {_problem(name, value, error)}") from None
    return RunConfig(**values)


def _problem(name: str, value: object, error: Exception) -> str:
    if isinstance(value, str) and not value.strip():
        return "is empty. Give it some text, or leave it out."
    for member in getattr(msgspec.inspect.type_info(_HINTS[name]), "types", ()):
        if isinstance(member, msgspec.inspect.LiteralType):
            return f"cannot be '{value}'.{suggestion(str(value), map(str, member.values))}"
    return f"is wrong: {str(error).replace('Expected', 'expected')}."


def flag_of(name: str) -> str:
    """How a message names a setting."""
    setting = get_args(_HINTS[name])[-1]
    return name if setting.python_only else (*setting.flags, f"--{name.replace('_', '-')}")[0]


def default_of(name: str) -> str:
    """In words. It is empty for a setting that is simply off."""
    value = getattr(_DEFAULTS, name)
    return get_args(_HINTS[name])[-1].unset or (f"{value:g}" if value else "")


class Identity(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="version",
    tag=1,
):
    """All but the corpus that makes two studies comparable: the stored `controlled_protocol`.

    Nothing in it is secret. Digests are hexadecimal SHA-256.
    """

    agent: str
    agent_kind: str
    """`baseline`, `model`, `cli`, `command`, `flake` or `function`; `legacy` in an older schema."""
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
    limits: dict[str, int]
    """Those that can change a verdict."""
    agent_flake: str | None = None
    """The locked reference of a flake app."""
    agent_store_path: str | None = None
    agent_script_sha256: str | None = None
    """Of the content of the scripts that a command runs, or of a function's source."""
    adapter_revision: int = 1
    """Raised by hand when a change to the adapter can change a result."""
    seed: int | None = None
    """Of the open tasks' hidden inputs. This and the next are None in a study with no such task."""
    open_time: Literal["budget", "timeout"] | None = None
    """Whether an open task had its own budget, or `agent_timeout_seconds`."""
    temperature: float | None = None
    """This and the rest are settings of `direct` and `shell`."""
    top_p: float | None = None
    max_output_tokens: int | None = None
    request_fields: tuple[str, ...] = ()
    max_steps: int | None = None
    max_call_tokens: int | None = None

    @classmethod
    def unattested(cls, **known: Any) -> "Identity":
        """Of an agent that no adapter vouches for, and of which only this much is `known`."""
        absent = ("harness_version", "model_id", "effort", "agent_adapter")
        absent_digests = ("adapter_entry_point_sha256", "adapter_bundle_sha256")
        unknown = ("network_policy", "tool_policy", "isolation_profile", "system", "lib")
        fields: dict[str, Any] = {
            **dict.fromkeys(absent + absent_digests),
            **dict.fromkeys(unknown, "unknown"),
            "model_identity_evidence": "unverified",
            "endpoints": (),
            "adapter_trust": "unattested",
            "completion_attestation": "none",
            "from_protocol_file": False,
        }
        return cls(**fields | known)

    def to_json(self) -> dict[str, Any]:
        """The exact input of the configuration ID."""
        document: dict[str, Any] = json.loads(json.dumps(msgspec.to_builtins(self)))
        return document | {"agent_timeout_seconds": float(self.agent_timeout_seconds)}

    def configuration_id(self, corpus_digest: str) -> str:
        """What publication pools by. Any change to the corpus or the adapter's code changes it."""
        return json_digest({"corpus_digest": corpus_digest, "controlled_protocol": self.to_json()})

    def differences(self, other: "Identity") -> list[str]:
        """A phrase for each difference that can change a result: `effort ('low' against 'high')`.

        A script or a limit that only one of the two has recorded is no difference.
        """
        ours, theirs = self._decisive(), other._decisive()
        return [
            f"{key} ({ours[key]!r} against {theirs[key]!r})"
            for key in ours
            if key in theirs and ours[key] != theirs[key]
        ]

    def _decisive(self) -> dict[str, Any]:
        fields = msgspec.structs.asdict(self)
        fields |= {f"limits.{name}": value for name, value in fields.pop("limits").items()}
        fields["agent_timeout_seconds"] = float(self.agent_timeout_seconds)
        # The adapter's revision speaks for its code, and for the command line that it writes.
        idle = {"adapter_entry_point_sha256", "adapter_bundle_sha256", "from_protocol_file"}
        idle |= {"model_identity_evidence", "completion_attestation", "agent_flake"}
        idle |= {"agent_command_sha256"} if self.agent_kind in ("cli", "flake") else set()
        idle |= set() if self.agent_script_sha256 else {"agent_script_sha256"}
        idle |= {name for name in ("seed", "open_time") if fields[name] is None}
        return {name: value for name, value in fields.items() if name not in idle}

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
