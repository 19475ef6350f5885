"""What an adapter provides, and what the translators share."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from nixbench.agents.events import Event
from nixbench.sandbox.limits import MIB

_T = TypeVar("_T")

# Providers reject a request in the same way whoever is at fault. Only their words differ.
_MODELS_DOING = {
    "context-overflow": r"context.length.exceeded|prompt is too long|maximum context length"
    r"|(exceeds the|room in the model's) (available )?context (window|size)"
    r"|maximum (model|prompt) length|exceeds the maximum number of tokens|the model takes at most",
    "output-limit": r"reason: max_output_tokens",
    "refused": r"content_filter|flagged (for possible|as potentially)|misalignment policy",
    "step-limit": r"rollout token budget exhausted",
}


@dataclass(frozen=True)
class Provider:
    """How a CLI reaches its model, as far as the user's environment decides that."""

    endpoints: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()
    """The variables that can hold the key. One of them must be set, unless there is a login."""
    base_url: str | None = None
    login: Path | None = None
    """The CLI's own login, which serves when there is no key and the host's home is visible."""
    login_endpoints: tuple[str, ...] = ()


@dataclass(frozen=True)
class Request:
    model: str | None
    effort: str | None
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


class Translator:
    """Turns what a CLI prints in one call into events."""

    def event(self, document: dict[str, Any]) -> Iterator[Event]:
        """From one JSON line of its standard output."""
        raise NotImplementedError

    def log(self, line: str) -> Iterator[Event]:
        """From one line of its standard error."""
        return iter(())

    def sessions(self, home: Path) -> Iterator[Event]:
        """From the files that it left in its private home."""
        return iter(())


@dataclass(frozen=True)
class Adapter:
    cli: str
    """The program's name. The adapter is registered as `<cli>-json` and `<cli>-json-bwrap`."""
    package: str
    """The maker's npm package."""
    native: str
    """Where npm puts the native program: a pattern under node_modules, with `{platform}`."""
    provider: Callable[[str | None, Mapping[str, str]], Provider]
    """From the model and the user's environment."""
    invoke: Callable[[Request], Invocation]
    translator: Callable[[], Translator]
    revision: int
    """Raise it when a change can alter a result, so that older calls are not reused."""
    tool_policy: str = "shell-and-files"
    companions: tuple[str, ...] = ()
    """Patterns for what must be staged with the program, relative to its folder."""
    check_model: Callable[[str], None] = lambda model: None
    """Raises InputError for a name that the built-in agent cannot use."""


def parse_event(line: str) -> dict[str, Any] | None:
    # Not msgspec's parser, which refuses the half emoji that JavaScript leaves in a cut string.
    with suppress(ValueError, RecursionError):
        document = json.loads(line)
        if isinstance(document, dict) and isinstance(document.get("type"), str):
            return document
    return None


def decoded(value: object, form: type[_T]) -> _T:
    """`value` as a `form`, which is empty if `value` has another shape."""
    try:
        return msgspec.convert(value, form)
    except (msgspec.ValidationError, UnicodeError):
        return form()


def ending_of_error(message: str) -> str:
    found = (name for name, words in _MODELS_DOING.items() if re.search(words, message, re.I))
    return next(found, "provider-error")


def is_plain_file(path: Path, home: Path) -> bool:
    """The agent can leave a pipe, or a link to anywhere, in the place of a session file."""
    return path.is_file() and path.resolve().is_relative_to(home.resolve())


def session_records(home: Path, pattern: str) -> Iterator[dict[str, Any]]:
    """The JSON lines of the files that match, as far as an honest session can go."""
    with suppress(OSError):
        for path in islice(home.glob(pattern), 64):
            if is_plain_file(path, home):
                with path.open("rb") as file:
                    lines = islice(re.finditer(rb"(?m)^\{.*", file.read(32 * MIB)), 20_000)
                yield from filter(None, (parse_event(m[0].decode(errors="replace")) for m in lines))
