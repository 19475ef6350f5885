"""Writing unified diffs, in the form that `git apply` reads."""

import filecmp
import io
import os
import re
from collections.abc import Collection
from pathlib import Path

from nixbench.support.trees import EMPTY_FOLDER, LINK, TreeEntry, list_tree, read_entry

NO_NEWLINE = b"\n\\ No newline at end of file\n"
MAX_PATCH_BYTES = 4 << 20

_MAX_LINES = 100_000
# Aligning takes up to cubic time, so a larger change is shown as one replaced block.
_MAX_LINE_PAIRS = 250_000


def diff_folders(old: Path, new: Path, left_out: Collection[str] = ()) -> bytes:
    """The patch from `old` to `new`, with the changes to `old`'s files first.

    A binary or very large file is only named, in a comment that git skips, and so is each file
    that no longer fits in MAX_PATCH_BYTES. `left_out` has names that do not count in `old`.
    """
    before, after = (
        {name: mode for name, mode in listing.items() if mode != EMPTY_FOLDER}
        for listing in (list_tree(old, left_out), list_tree(new, [".git"]))
    )
    patch, comments = bytearray(), []
    for name in before | after:
        was, now = before.get(name), after.get(name)
        if was == now != LINK and filecmp.cmp(old / name, new / name, shallow=False):
            continue
        sides = ((old / name, was), (new / name, now))
        size = sum(path.lstat().st_size for path, mode in sides if mode)
        change = None
        if len(patch) + size <= MAX_PATCH_BYTES:
            change = diff_file(name, *(read_entry(p, mode) if mode else None for p, mode in sides))
        if change is None:
            comments.append(b"# Not shown, as it is binary or too large: %b\n" % _quoted(name))
        else:
            patch += change
    return b"".join([patch, *comments])


def diff_file(name: str, was: TreeEntry | None, now: TreeEntry | None) -> bytes | None:
    """None for a file that is binary or has too many lines."""
    if was == now:
        return b""
    old, new = (was.content if was else b""), (now.content if now else b"")
    if old != new and any(b"\0" in text or text.count(b"\n") > _MAX_LINES for text in (old, new)):
        return None
    if was and now and (was.mode == LINK) != (now.mode == LINK):
        return (diff_file(name, was, None) or b"") + (diff_file(name, None, now) or b"")
    labels = (
        _quoted(f"a/{name}") if was else b"/dev/null",
        _quoted(f"b/{name}") if now else b"/dev/null",
    )
    from dulwich.patch import unified_diff  # Slow, and most commands write no diff.

    hunks = unified_diff(*_alignable(old, new), *labels) if old != new else ()
    return file_header(name, was, now) + b"".join(hunks)


def file_header(name: str, was: TreeEntry | None, now: TreeEntry | None) -> bytes:
    # dulwich's own header leaves odd names unquoted, and git misreads its change of mode.
    header = b"diff --git %b %b\n" % (_quoted(f"a/{name}"), _quoted(f"b/{name}"))
    if was and now and was.mode != now.mode:
        header += b"old mode %o\nnew mode %o\n" % (was.mode, now.mode)
    elif was and not now:
        header += b"deleted file mode %o\n" % was.mode
    elif now and not was:
        header += b"new file mode %o\n" % now.mode
    return header


def split_lines(text: bytes) -> list[bytes]:
    """Only LF ends a line; `splitlines` would also break at a lone CR."""
    return io.BytesIO(text).readlines()


class _UniqueLine(bytes):
    """A line that can be aligned only with itself, and so costs nothing to align."""

    __slots__ = ()
    __hash__ = object.__hash__

    def __eq__(self, other: object) -> bool:
        return self is other


def _alignable(old_text: bytes, new_text: bytes) -> tuple[list[bytes], list[bytes]]:
    """The lines of both texts, such that only a small changed middle is searched for matches."""
    old, new = split_lines(old_text), split_lines(new_text)
    for lines in (old, new):
        if lines and not lines[-1].endswith(b"\n"):
            lines[-1] += NO_NEWLINE
    shared = min(len(old), len(new))
    head = next((n for n in range(shared) if old[n] != new[n]), shared)
    tail = next((n for n in range(shared - head) if old[~n] != new[~n]), shared - head)
    for n in (*range(head), *range(-tail, 0)):
        old[n] = new[n] = _UniqueLine(old[n])
    if (len(old) - head - tail) * (len(new) - head - tail) > _MAX_LINE_PAIRS:
        old[head : len(old) - tail] = map(_UniqueLine, old[head : len(old) - tail])
    return old, new


def _quoted(name: str) -> bytes:
    plain = os.fsencode(name)
    escaped = re.sub(rb'[^ -~]|["\\]', lambda byte: b"\\%03o" % ord(byte[0]), plain)
    return plain if escaped == plain and b" " not in plain else b'"%b"' % escaped
