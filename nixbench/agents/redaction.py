"""Keeping keys out of everything that is stored."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from nixbench.agents.model import AgentSpec
from nixbench.sandbox.process import Sink

REDACTED = "[redacted]"

_SHORTEST_KEY = 8
_LONGEST_KEY = 4096
_SECRET_NAME = re.compile(
    r"(?:KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIAL)S?(?![A-Z])|(?:^|[_-])(?:PAT|AUTH)$", re.I
)
_VALUE = r"""["']?([^\s"';&|<>()$`]+)"""
# `--name value`, `name=value` and `"name": "value"`. A look-ahead, so that they may overlap.
_NAMED_VALUE = re.compile(
    rf"""(?=(?<![\w-])(--[\w-]+(?= )|[\w-]+(?=["']?[=:]))(?:["']?[=:])? *{_VALUE})"""
)
_ANONYMOUS_VALUE = re.compile(rf"(?i:bearer) +{_VALUE}|://[^/\s:@]*:([^/\s@]+)@")
# How the keys of model providers and code hosts begin, and JSON web tokens.
_PREFIXES = (b"sk-", b"AIza", b"ghp_", b"gho_", b"github_pat_", b"xai-", b"gsk_", b"eyJhbGci")
_KEY_BODY = rb"[\w-][\w.-]{14,%d}[\w-]" % _LONGEST_KEY


class Redactor:
    """Replaces the keys that it was given, and whatever has the form of a well-known key."""

    def __init__(self, keys: Iterable[str] = ()) -> None:
        spellings = {os.fsencode(text) for key in keys for text in (key, json.dumps(key)[1:-1])}
        self._keys = sorted(key for key in spellings if len(key) >= _SHORTEST_KEY)
        # A pattern that begins with a literal is many times quicker than one alternation.
        self._patterns = [
            *(re.compile(re.escape(key)) for key in self._keys),
            *(re.compile(rb"%s(?<![A-Za-z0-9]%s)%s" % (p, p, _KEY_BODY)) for p in _PREFIXES),
        ]
        beginnings = [p[:length] for p in _PREFIXES for length in range(1, len(p))]
        self._unfinished = re.compile(
            rb"(?<![A-Za-z0-9])(?:(?:%s)[\w.-]*|%s)\Z"
            % (b"|".join(_PREFIXES), b"|".join(beginnings))
        )

    @classmethod
    def for_spec(cls, spec: AgentSpec, environment: Mapping[str, str] = os.environ) -> "Redactor":
        keys = [environment.get(name, "") for name in spec.pass_env]
        keys += (value for name, value in environment.items() if _is_secret(name, value))
        for text in (spec.command, spec.base_url, spec.flake, *spec.endpoints):
            keys += _keys_in(text or "")
        for name, value in environment.items():
            if name.upper().endswith(("_PROXY", "_URL")):
                keys += _keys_in(value)
        return cls(keys)

    def __call__(self, data: bytes) -> bytes:
        return _blank(data, self._spans(data))

    def text(self, text: str) -> str:
        return self(text.encode(errors="surrogatepass")).decode(errors="surrogatepass")

    def split(self, data: bytes) -> tuple[bytes, bytes]:
        """What can be shown already, redacted, and the end that may yet turn out to be a key."""
        cut = len(data)
        if match := self._unfinished.search(data, _last_word(data)):
            cut = match.start()
        for key in self._keys:
            start = data.find(key[:1], max(0, len(data) - len(key) + 1))
            while 0 <= start < cut and not key.startswith(data[start:]):
                start = data.find(key[:1], start + 1)
            cut = cut if start < 0 else min(cut, start)
        spans = self._spans(data)
        for start, end in spans:
            if start < cut < end:
                # Only a flood of overlapping keys is this long, and memory must stay flat.
                cut = start if end - start < 16 * _LONGEST_KEY else end
        return _blank(data[:cut], [span for span in spans if span[0] < cut]), data[cut:]

    def _spans(self, data: bytes) -> list[tuple[int, int]]:
        merged: list[tuple[int, int]] = []
        for start, end in sorted(m.span() for p in self._patterns for m in p.finditer(data)):
            if merged and start < merged[-1][1]:
                merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
            else:
                merged.append((start, end))
        return merged


class RedactedStream:
    """A sink that redacts on the way to `sink`, wherever the chunks happen to break."""

    def __init__(self, redactor: Redactor, sink: Sink) -> None:
        self._redactor = redactor
        self._sink = sink
        self._held = b""

    def __call__(self, chunk: bytes) -> None:
        shown, self._held = self._redactor.split(self._held + chunk)
        self._sink(shown)

    def close(self) -> None:
        held, self._held = self._held, b""
        self._sink(self._redactor(held))


def storable_spec(spec: AgentSpec) -> AgentSpec:
    """`spec` without its keys. If that differs from `spec`, a resume must be given them again."""
    text = Redactor.for_spec(spec).text
    return replace(
        spec,
        command=spec.command and text(spec.command),
        flake=spec.flake and text(spec.flake),
        base_url=spec.base_url and text(spec.base_url),
        endpoints=tuple(map(text, spec.endpoints)),
        wrapper_prompt=spec.wrapper_prompt and text(spec.wrapper_prompt),
    )


def _is_secret(name: str, value: str) -> bool:
    """MAX_TOKENS=100000000 and KEY_FILE=/some/path are settings, not keys."""
    is_setting = value.isdecimal() or value.startswith(("./", "~/")) or os.path.lexists(value)
    return bool(_SECRET_NAME.search(name)) and not is_setting


def _keys_in(text: str) -> Iterator[str]:
    yield from (value for name, value in _NAMED_VALUE.findall(text) if _is_secret(name, value))
    yield from (bearer or password for bearer, password in _ANONYMOUS_VALUE.findall(text))


def _last_word(data: bytes) -> int:
    floor = max(0, len(data) - _LONGEST_KEY)
    return max(floor, data.rfind(b" ", floor), data.rfind(b"\n", floor))


def _blank(data: bytes, spans: list[tuple[int, int]]) -> bytes:
    pieces: list[bytes] = []
    position = 0
    for start, end in spans:
        pieces += (data[position:start], REDACTED.encode())
        position = end
    return b"".join([*pieces, data[position:]])
