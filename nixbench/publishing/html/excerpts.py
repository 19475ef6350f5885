"""What an agent changed and did, as plain text that is cut to a given room."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from nixbench.agents.atif import Step, ToolUse
from nixbench.agents.redaction import Redactor
from nixbench.support.diffs import MAX_PATCH_BYTES
from nixbench.support.text import counted, printable

MAX_FILES = 200
_SHORTEST_EXCERPT = 80
_ROOM_FOR_A_STEP = 250
_FEWEST_STEPS = 60

# Colours, cursor movements and window titles.
_ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\([0-B])")
_FILE_START = re.compile(r"^(?=diff --git |# Not shown, |# Withheld)", re.MULTILINE)
_FILE_NAME = re.compile(r'diff --git "?a/(.*?)"? "?b/\1"?$|# Not shown, [^:]*: (.*)', re.MULTILINE)
# Runs redact what they store, but the harness that made a legacy study did not.
_REDACT = Redactor()


class ChangedFile(Struct):
    name: str
    change: str
    """`edited`, `deleted`, `added` or `not shown`."""
    added: int
    removed: int
    patch: str


class Passage(Struct, omit_defaults=True):
    kind: str
    """`message`, `reasoning`, `call`, `output` or `error`."""
    text: str
    tool: str = ""


class ShownStep(Struct):
    number: int
    source: str
    passages: list[Passage]
    tokens: str


def plain(text: str) -> str:
    """Without colours or keys. This comes before any cut, which could leave half a key."""
    return _REDACT.text(_ESCAPE.sub("", text)).replace("\r\n", "\n").replace("\r", "\n")


def excerpt(text: str, limit: int) -> str:
    """Its start and its end, where a command says how it went."""
    if len(text) > limit + _SHORTEST_EXCERPT:
        gap = counted(len(text) - limit // 2 * 2, "character")
        text = f"{text[: limit // 2]}\n[{gap} left out]\n{text[-(limit // 2) :]}"
    return printable(text)


def changed_files(diff: Path, room: int) -> list[ChangedFile]:
    """The task's own files first. A large file takes no room from the small ones."""
    with diff.open("rb") as stream:
        text = _REDACT(stream.read(2 * MAX_PATCH_BYTES)).decode(errors="backslashreplace")
    files = [_changed_file(part) for part in _FILE_START.split(text.replace("\r\n", "\n")) if part]
    files.sort(key=lambda file: file.change == "added")
    own = [file for file in files[:MAX_FILES] if file.change != "added"]
    for group in (own, files[len(own) : MAX_FILES]):
        limit = _fair_limit([len(file.patch) for file in group], room)
        for file in group:
            file.patch = excerpt(file.patch, limit)
            room -= len(file.patch)
    return files


def shown_steps(steps: Sequence[Step], room: int) -> list[ShownStep]:
    """Of too many, the first and the last."""
    half = max(_FEWEST_STEPS, room // _ROOM_FOR_A_STEP) // 2
    kept = steps if len(steps) <= 2 * half else [*steps[:half], *steps[-half:]]
    shown = list(map(_shown_step, kept))
    passages = [passage for step in shown for passage in step.passages]
    limit = _fair_limit([len(passage.text) for passage in passages], room)
    for passage in passages:
        passage.text = excerpt(passage.text, limit)
    return shown


def _fair_limit(lengths: Sequence[int], room: int) -> int:
    """The most that each text may keep, so that together they fit and only the longest are cut."""
    for index, length in enumerate(sorted(lengths)):
        if length > (share := room // (len(lengths) - index)):
            return max(share, _SHORTEST_EXCERPT)
        room -= length
    return max(lengths, default=0)


def _changed_file(part: str) -> ChangedFile:
    header, start, hunks = part.partition("\n@@")
    if part.startswith("@@"):
        header, start, hunks = "", "@@", part[2:]
    named = _FILE_NAME.match(header)
    name = (named[1] or named[2]) if named else "diff.patch"
    signs = {"\nnew file": "added", "\ndeleted file": "deleted", "\n# ": "not shown"}
    change = next((word for sign, word in signs.items() if sign in f"\n{header}"), "edited")
    patch = (start + hunks if named and hunks else part).strip("\n")
    return ChangedFile(printable(name), change, hunks.count("\n+"), hunks.count("\n-"), patch)


def _shown_step(step: Step) -> ShownStep:
    passages = [
        Passage("reasoning", step.reasoning_content or ""),
        Passage("message", step.message),
    ]
    passages += (
        Passage("call", _arguments(each), excerpt(plain(each.function_name), 80))
        if isinstance(each, ToolUse)
        else Passage("error" if each.failed else "output", each.content or "")
        for each in step.actions()
    )
    for passage in passages:
        passage.text = plain(passage.text).strip("\n")
    used = step.metrics
    counts = {"in": used.prompt_tokens, "out": used.completion_tokens} if used else {}
    tokens = ", ".join(f"{n:,} {way}" for way, n in counts.items() if n is not None)
    passages = [each for each in passages if each.text or each.kind in ("call", "error")]
    return ShownStep(step.step_id, step.source, passages, tokens and f"tokens: {tokens}")


def _arguments(call: ToolUse) -> str:
    return call.command or "\n".join(
        f"{name}: {value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}"
        for name, value in call.arguments.items()
    )
