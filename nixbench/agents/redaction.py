"""Keeping keys out of everything that is stored."""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from urllib.parse import quote, unquote

from nixbench.sandbox.process import Sink
from nixbench.support.text import one_line

REDACTED = "[redacted]"

# A shorter value is a setting, such as `1` or `true`.
_SHORTEST_KEY = 8
_LONGEST_KEY = 1 << 14
_LONGEST_LINE = 600
# How the keys of model providers and code hosts begin, and JSON web tokens.
_PREFIXES = ("sk-", "AIza", "ghp_", "gho_", "github_pat_", "xai-", "gsk_", "eyJhbGci")
# The long run of letters and digits tells a key from a name such as sk-ssh-ed25519.
_BODY = r"(?=[\w-]{0,60}?[A-Za-z0-9]{16})(?:[\w-]|\.(?=\w))+"
_KEY_SHAPES = [re.compile(f"{p}(?<![A-Za-z0-9]{p}){_BODY}".encode()) for p in _PREFIXES]
_MAYBE_SECRET = re.compile(
    r"(?:KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIAL)S?(?![A-Z])|(?:^|[_-])(?:PAT|AUTH|PASS|PWD)$",
    re.IGNORECASE,
)
_SURELY_SECRET = re.compile(
    r"(?:API|ACCESS|AUTH|^-*)[_-]?(?:KEY|TOKEN)$|SECRET|PASS|CREDENTIAL", re.IGNORECASE
)
_VALUE = r"""(?:"([^"$`]+)"|'([^']+)'|["']?([^\s"';&|<>()$`]+))"""
# `--name value`, `name=value` and `"name": "value"`. A look-ahead, so that they may overlap.
_NAMED_VALUE = re.compile(
    rf"""(?=(?<![\w-])(--[\w-]+(?= )|[\w-]+(?=["']?[=:]))(?:["']?[=:])? *{_VALUE})"""
)
_CREDENTIAL = re.compile(
    rf"(?i:bearer) +{_VALUE}|(?:://|^)[^/\s:@]*:([^/\s]+)@|(?<![\w-])(sk-(?!ssh-|ecdsa-)[\w-]+)"
)


class Redactor:
    """Replaces the values that it was given, however quoted, and keys of a well-known form."""

    def __init__(self, values: Iterable[str] = ()) -> None:
        values = list(values)
        # Line by line, so that neither a diff's margin nor an escaped line break hides a key.
        lines = {line.strip() for value in values for line in value.splitlines()}
        keys = {key for key in (*lines, *keys_in(*values)) if len(key) >= _SHORTEST_KEY}
        spellings = {text for key in keys for text in _spellings(key)}
        self._patterns = [_pattern(text) for text in sorted(spellings, key=len, reverse=True)]
        self._patterns += _KEY_SHAPES
        self._keys = sorted(keys)

    @cached_property
    def fingerprint(self) -> str:
        """Tells one set of keys from another, and gives none of them away."""
        return _slow_hash("\0".join(self._keys)) if self._keys else ""

    def __call__(self, data: bytes) -> bytes:
        for pattern in self._patterns:
            data = pattern.sub(REDACTED.encode(), data)
        return data

    def text(self, text: str) -> str:
        return self(text.encode(errors="surrogatepass")).decode(errors="surrogatepass")

    def line(self, text: str) -> str:
        """Fit to be stored as the cause of an ending."""
        return one_line(self.text(text), _LONGEST_LINE)


class RedactedStream:
    """A sink that redacts on the way to `sink`, wherever the chunks happen to break."""

    def __init__(self, redactor: Redactor, sink: Sink) -> None:
        self._redactor = redactor
        self._sink = sink
        self._held = b""

    def __call__(self, chunk: bytes) -> None:
        lines, end, self._held = (self._held + chunk).rpartition(b"\n")
        self._sink(self._redactor(lines + end))
        if len(self._held) > 2 * _LONGEST_KEY:
            # Memory must stay flat. What is kept may yet turn out to begin a key.
            redacted = self._redactor(self._held)
            self._sink(redacted[:-_LONGEST_KEY])
            self._held = redacted[-_LONGEST_KEY:]

    def close(self) -> None:
        held, self._held = self._held, b""
        self._sink(self._redactor(held))


def keys_in(*texts: str | None) -> list[str]:
    """The keys that are typed in commands, URLs, connection strings or JSON."""
    return [value for text in texts for value, _ in _typed_keys(text or "")]


def fingerprint(command: str) -> str:
    """`command` without its keys, for a digest. A new API key leaves it as it was.

    What may as well be a setting, as in `--cache-key one`, is hashed too slowly to be guessed.
    """
    typed = [(key, sure) for key, sure in _typed_keys(command) if len(key) >= _SHORTEST_KEY]
    text = Redactor(key for key, _ in typed).text(command)
    if unsure := "\0".join(key for key, sure in typed if not sure):
        text += _slow_hash(unsure)
    return text


def _slow_hash(text: str) -> str:
    return hashlib.scrypt(os.fsencode(text), salt=b"nixbench", n=1 << 14, r=8, p=1).hex()


def _typed_keys(text: str) -> Iterator[tuple[str, bool]]:
    """Each with whether it is surely a key. MAX_TOKENS=100000000 and KEY_FILE=./a are none."""
    sure = ["".join(groups) for groups in _CREDENTIAL.findall(text)]
    yield from ((key, True) for value in sure for key in (value, unquote(value)))
    for name, *groups in _NAMED_VALUE.findall(text):
        value, surely = "".join(groups), bool(_SURELY_SECRET.search(name))
        is_path = value.startswith(("./", "~/")) or (value[0] == "/" and os.path.lexists(value))
        if _MAYBE_SECRET.search(name) and not is_path and (surely or not value.isdecimal()):
            yield value, surely or value in sure


def _spellings(key: str) -> set[str]:
    """As shells and URLs quote it, and each of those inside JSON, and in JSON inside JSON."""
    spellings = {key, quote(os.fsencode(key), safe="")}
    spellings |= {key.replace("'", escaped) for escaped in ("'\\''", "'\"'\"'")}
    for special in (r'["$`\\]', r"['\\]", r"[^\w@%+=:./~#-]"):
        escaped = re.sub(special, r"\\\g<0>", key)
        octal = (chr(byte) if byte < 128 else f"\\{byte:o}" for byte in os.fsencode(escaped))
        spellings |= {escaped, "".join(octal)}
    for _ in range(2):
        spellings |= {json.dumps(s, ensure_ascii=a)[1:-1] for s in spellings for a in (True, False)}
    return spellings


def _pattern(text: str) -> re.Pattern[bytes]:
    """A password that is a plain word, such as `postgres`, is left alone inside a longer word."""
    is_word = re.fullmatch(r"[a-z]{,15}", text)
    return re.compile(re.escape(os.fsencode(text)) + (rb"(?![a-z])" if is_word else b""))
