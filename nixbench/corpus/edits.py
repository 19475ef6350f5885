"""Changes to upstream's files, stored by line number so that they hold none of its text.

`@@ lib/a.nix 12 3` drops three lines from the twelfth on. The `+` lines after it take their place.
"""

import re
from difflib import SequenceMatcher

from nixbench.support.diffs import split_lines
from nixbench.support.patches import PatchError
from nixbench.support.trees import Tree

_EDIT = re.compile(rb"@@ (.+) ([1-9]\d{0,8}) (\d{1,9})\n((?:\+.*\n)*)\n*")
# Shorter lines, such as `inherit (builtins) length;`, are anybody's.
_QUOTE_BYTES = 40


def apply_edits(edits: bytes, tree: Tree) -> Tree:
    """Line numbers are those of `tree`, whatever earlier edits add or drop."""
    edits = edits.replace(b"\r\n", b"\n").removesuffix(b"\n") + b"\n"
    if rest := _EDIT.sub(b"", edits).strip():
        line = rest.splitlines()[0].decode(errors="replace")
        raise PatchError(
            f"{line!r} is neither '@@ FILE LINE COUNT' nor a line that starts with '+'"
        )
    found = [(f.decode(), int(at) - 1, int(n), new) for f, at, n, new in _EDIT.findall(edits)]
    result, untouched = dict(tree), dict[str, int]()
    for name, start, count, new in sorted(found, reverse=True):
        if name not in tree:
            raise PatchError(f"there is no file {name}")
        lines = split_lines(result[name].content)
        if start + count > untouched.get(name, len(lines)):
            raise PatchError(f"{name}: the edit at line {start + 1} passes the next, or the end")
        lines[start : start + count] = [line[1:] for line in split_lines(new)]
        result[name], untouched[name] = tree[name]._replace(content=b"".join(lines)), start
    return result


def edits_between(name: str, was: bytes, now: bytes) -> bytes:
    old, new = split_lines(was), split_lines(now.removesuffix(b"\n") + b"\n")
    return b"".join(
        b"@@ %s %d %d\n" % (name.encode(), start + 1, end - start)
        + b"".join(b"+" + line for line in new[first:last])
        for kind, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes()
        if kind != "equal"
    )


def quoted_lines(stored: Tree, upstream: Tree) -> list[bytes]:
    """The lines of `stored`, a fixture's files, that are upstream's but for their indentation."""
    theirs = {line.strip() for entry in upstream.values() for line in entry.content.splitlines()}
    lines = (line for entry in stored.values() for line in entry.content.splitlines())
    ours = (line.removeprefix(b"+").strip() for line in lines)
    return [line for line in ours if len(line) >= _QUOTE_BYTES and line in theirs]
