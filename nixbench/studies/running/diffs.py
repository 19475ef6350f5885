"""The patch from a starter to a snapshot, in the form that `git apply` reads."""

import difflib
import io
import os
import stat
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from nixbench.corpus.caches import CACHES

_CONTEXT = 3
# difflib takes up to cubic time, so a larger change is shown as one replaced block.
_MAX_LINE_PAIRS = 250_000
_MAX_TEXT_BYTES = 4 << 20

_Change = tuple[int, int, int, int]
"""The old lines from the first to the second index become the new ones from third to fourth."""


@dataclass(frozen=True)
class _File:
    mode: bytes
    content: bytes


def diff_trees(old: Path, new: Path) -> bytes:
    """A binary or very large file is only named."""
    before, after = _read_tree(old, CACHES), _read_tree(new, [".git"])
    patch: list[bytes] = []
    for name in sorted(before.keys() | after.keys()):
        was, now = before.get(name), after.get(name)
        if was and now and (was.mode == b"120000") != (now.mode == b"120000"):
            patch += [*_diff_file(name, was, None), *_diff_file(name, None, now)]
        elif was != now:
            patch += _diff_file(name, was, now)
    return b"".join(patch)


def _read_tree(root: Path, left_out: Collection[str]) -> dict[bytes, _File]:
    files = {}
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if name not in left_out]
        for path in (Path(folder, name) for name in (*folders, *names) if name not in left_out):
            mode = path.lstat().st_mode
            name = bytes(path.relative_to(root))
            if stat.S_ISLNK(mode):
                files[name] = _File(b"120000", os.readlink(bytes(path)))
            elif stat.S_ISREG(mode):
                files[name] = _File(
                    b"100755" if mode & stat.S_IXUSR else b"100644", path.read_bytes()
                )
    return files


def _diff_file(name: bytes, was: _File | None, now: _File | None) -> Iterator[bytes]:
    old_name, new_name = _quoted(b"a/" + name), _quoted(b"b/" + name)
    yield b"diff --git %b %b\n" % (old_name, new_name)
    if was and now:
        if was.mode != now.mode:
            yield b"old mode %b\nnew mode %b\n" % (was.mode, now.mode)
    elif was:
        yield b"deleted file mode %b\n" % was.mode
    elif now:
        yield b"new file mode %b\n" % now.mode
    old, new = (was.content if was else b""), (now.content if now else b"")
    labels = (old_name if was else b"/dev/null", new_name if now else b"/dev/null")
    if old == new:
        return
    if any(b"\0" in text or len(text) > _MAX_TEXT_BYTES for text in (old, new)):
        yield b"Binary files %b and %b differ\n" % labels
    else:
        yield b"--- %b\n+++ %b\n" % labels
        yield from _hunks(old, new)


def _hunks(old_text: bytes, new_text: bytes) -> Iterator[bytes]:
    old, new = _lines(old_text), _lines(new_text)
    groups: list[list[_Change]] = []
    for change in _changes(old, new):
        if groups and change[0] - groups[-1][-1][1] <= 2 * _CONTEXT:
            groups[-1].append(change)
        else:
            groups.append([change])
    for group in groups:
        lead = min(_CONTEXT, group[0][0])
        trail = min(_CONTEXT, len(old) - group[-1][1])
        at, end = group[0][0] - lead, group[-1][1] + trail
        yield b"@@ -%b +%b @@\n" % (_span(at, end), _span(group[0][2] - lead, group[-1][3] + trail))
        for old_start, old_end, new_start, new_end in group:
            yield _marked(b" ", old[at:old_start])
            yield _marked(b"-", old[old_start:old_end])
            yield _marked(b"+", new[new_start:new_end])
            at = old_end
        yield _marked(b" ", old[at:end])


def _changes(old: list[bytes], new: list[bytes]) -> list[_Change]:
    shared = min(len(old), len(new))
    head = next((n for n in range(shared) if old[n] != new[n]), shared)
    tail = next((n for n in range(shared - head) if old[~n] != new[~n]), shared - head)
    old_end, new_end = len(old) - tail, len(new) - tail
    if not 0 < (old_end - head) * (new_end - head) <= _MAX_LINE_PAIRS:
        return [(head, old_end, head, new_end)]
    matcher = difflib.SequenceMatcher(None, old[head:old_end], new[head:new_end])
    return [
        (head + old_from, head + old_to, head + new_from, head + new_to)
        for tag, old_from, old_to, new_from, new_to in matcher.get_opcodes()
        if tag != "equal"
    ]


def _lines(text: bytes) -> list[bytes]:
    """Only LF ends a line; `splitlines` would also break at a lone CR."""
    return io.BytesIO(text).readlines()


def _marked(mark: bytes, lines: list[bytes]) -> bytes:
    if not lines:
        return b""
    ending = b"" if lines[-1].endswith(b"\n") else b"\n\\ No newline at end of file\n"
    return mark + mark.join(lines) + ending


def _span(start: int, end: int) -> bytes:
    return b"%d,%d" % (start + (end > start), end - start)


def _quoted(name: bytes) -> bytes:
    escaped = b"".join(
        bytes([byte]) if 0x20 <= byte < 0x7F and byte not in b'"\\' else b"\\%03o" % byte
        for byte in name
    )
    return name if escaped == name and b" " not in name else b'"%b"' % escaped
