"""What an adapter provides."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from nixbench.agents.events import EventReader, LogReader
from nixbench.agents.model import AgentSpec


@dataclass(frozen=True)
class Provider:
    """How a CLI reaches its model, as far as the user's environment decides that."""

    endpoints: tuple[str, ...]
    keys: tuple[str, ...]
    """The variables that can hold the key. One of them must be set, unless there is a login."""
    base_url: str | None = None
    login: Path | None = None
    """The CLI's own login, which serves when there is no key and the host's home is visible."""
    login_endpoints: tuple[str, ...] = ()


@dataclass(frozen=True)
class Request:
    spec: AgentSpec
    prompt: str
    home: Path
    """An empty folder, as the CLI sees it. Settings go here, so that the user's play no part."""
    base_url: str | None
    key_variable: str | None
    login: Path | None
    retries: int | None
    """How often the CLI may repeat a failed request. None leaves its own default."""


@dataclass(frozen=True)
class Invocation:
    arguments: Sequence[str]
    env: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, str | Path] = field(default_factory=dict)
    """By their path in the request's `home`: the text of a file, or the target of a link."""


@dataclass(frozen=True)
class Adapter:
    cli: str
    """The program's name. The adapter is registered as `<cli>-json` and `<cli>-json-bwrap`."""
    package: str
    """The maker's npm package."""
    native: str
    """Where npm puts the native program: a pattern under node_modules, with `{platform}`."""
    tool_policy: str
    provider: Callable[[AgentSpec, Mapping[str, str]], Provider]
    invoke: Callable[[Request], Invocation]
    read: EventReader
    read_log: LogReader | None = None
    """For a CLI that tells of provider faults only on its standard error."""
    companions: tuple[str, ...] = ()
    """Patterns for what must be staged with the program, relative to its folder."""
