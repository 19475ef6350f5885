"""Storing a workspace as a fixture: its shortest difference from the reference or the starter."""

import json
import re
from pathlib import Path
from typing import Any, get_args

from nixbench.corpus.contracts import (
    CASE_FILE,
    DIFF_FILE,
    EDITS_FILE,
    WHOLE_FILES,
    Base,
    FixtureCase,
    base_files,
    check_case,
    fixture_names,
)
from nixbench.corpus.edits import edits_between, quoted_lines
from nixbench.corpus.metadata import check_identifier
from nixbench.corpus.model import Task
from nixbench.support.diffs import diff_file, file_header
from nixbench.support.documents import read_text, read_toml
from nixbench.support.errors import InputError
from nixbench.support.layout import refuse_installed
from nixbench.support.scratch import remove_tree, scratch_dir
from nixbench.support.settings import convert_settings
from nixbench.support.trees import EMPTY_FOLDER, LINK, REGULAR, Tree, TreeEntry, write_tree


def pack_fixture(
    task: Task, name: str, files: Tree, changes: dict[str, Any], base: Base | None = None
) -> Path:
    """Write the fixture `name`, whose workspace is `files`. `changes` has keys of case.toml."""
    folder = task.contracts / name
    refuse_installed(folder)
    if name in get_args(Base):
        raise InputError(f"'{name}' is the name of the task's own {name}. Choose another.")
    if name not in fixture_names(task):
        check_identifier(name, "a fixture's name")
    bases = [base] if base else get_args(Base) if task.reference.is_dir() else ["starter"]
    stored = {base: _stored(task, base_files(task, base), files) for base in bases}
    shortest = min(stored, key=lambda base: sum(map(_length, stored[base].values())))
    case = _case_text(task, folder / CASE_FILE, changes, shortest)

    folder.mkdir(parents=True, exist_ok=True)
    # Everything is written before anything is replaced, so a full disk loses nothing.
    with scratch_dir(folder) as draft:
        write_tree({CASE_FILE: TreeEntry(REGULAR, case.encode()), **stored[shortest]}, draft)
        for part in (DIFF_FILE, EDITS_FILE, WHOLE_FILES):
            remove_tree(folder / part)
        for written in draft.iterdir():
            written.replace(folder / written.name)
    return folder


def _stored(task: Task, base: Tree, files: Tree) -> Tree:
    """Of upstream's files only line numbers are kept."""
    if not task.upstream:
        return _difference(base, files)
    theirs = {n: entry for n, entry in base.items() if n.startswith(f"{task.upstream.name}/")}
    edited = {n: was for n, was in theirs.items() if files.get(n, was) != was}
    edits = b"".join(edits_between(n, was.content, files[n].content) for n, was in edited.items())
    stored = dict(_difference(base, {**files, **edited}))
    stored |= {EDITS_FILE: TreeEntry(REGULAR, edits)} if edits else {}
    for line in quoted_lines(stored, theirs):
        raise InputError(
            f"The fixture would store upstream's line {line.decode(errors='replace')!r}. "
            "Leave that line as it is and where it is, or write one of your own."
        )
    return stored


def _difference(base: Tree, files: Tree) -> Tree:
    """The diff, and the files that are shorter whole or that a diff cannot show."""
    patch, stored = b"", {}
    for name in sorted({*base, *files}):
        was, now = base.get(name), files.get(name)
        if now is None:
            if was and was.mode != EMPTY_FOLDER:
                patch += file_header(name, was, None)
        elif was != now:
            change = diff_file(name, was, now) if was else None
            is_text = {entry.mode for entry in (was, now) if entry}.isdisjoint((LINK, EMPTY_FOLDER))
            if change and is_text and change.count(b"\n") < _length(now):
                patch += change
            else:
                stored[f"{WHOLE_FILES}/{name}"] = now
    return {**stored, DIFF_FILE: TreeEntry(REGULAR, patch)} if patch else stored


def _length(entry: TreeEntry) -> int:
    return max(1, entry.content.count(b"\n"))


def _case_text(task: Task, file: Path, changes: dict[str, Any], base: str) -> str:
    """A case.toml that only needs its base set keeps its comments."""
    case = (read_toml(file) if file.exists() else {}) | changes
    if "failing" in changes and "outcome" not in changes:
        case.pop("outcome", None)
    rejected = any(c.required and c.id in case.get("failing", ()) for c in task.criteria)
    case = {"outcome": "reject" if rejected else "pass", **case}
    check_case(task, convert_settings(case, FixtureCase, file), file)
    if changes or not file.exists():
        text = "".join(f"{k} = {json.dumps(v, ensure_ascii=False)}\n" for k, v in case.items())
    else:
        text = read_text(file)
    without_base = re.sub(r"(?m)^[ \t]*base[ \t]*=.*\n?", "", text)
    return f'{without_base.rstrip()}\nbase = "{base}"\n'
