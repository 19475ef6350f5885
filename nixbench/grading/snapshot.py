"""Copying a workspace into the exact bytes that are stored and graded."""

import os
import shutil
import stat
import sys
from collections import deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from nixbench.corpus.caches import CACHES
from nixbench.corpus.model import Task
from nixbench.sandbox.limits import MIB, Limits
from nixbench.support.errors import SetupError
from nixbench.support.scratch import entries_below, remove_tree

PROMPT_FILE = "NIXBENCH_PROMPT.md"

_MAX_DEPTH = 64
_MAX_PATH_BYTES = 1024
_MAX_NOTES = 20
# Of a workspace that has this many times too many files, no further new folder is opened.
_SURVEY_FACTOR = 20


@dataclass(frozen=True)
class Snapshot:
    path: Path
    notes: tuple[str, ...] = ()
    """What was left out."""
    refusal: str | None = None
    """Why the workspace as a whole earns zero. `path` is then an empty folder."""
    secret: bool = False
    """It holds a key, so it is graded on this machine and copied to no store."""
    trusted: bool = False
    """It is made of a task's own files."""


class _Entry(NamedTuple):
    source: str
    mode: int
    size: int
    problem: str | None


def take_snapshot(
    layers: Sequence[Path],
    destination: Path,
    limits: Limits,
    task: Task | None = None,
    seen_at: Path | None = None,
) -> Snapshot:
    """Copy `layers`, each over the one before, to the new folder `destination`.

    Of the permissions only the executable bit is kept, as in Nix. Nothing may be writing to
    the layers. Those that are part of `task` lose their caches, and over a limit its starter's
    files are kept first. Links into a layer, or into `seen_at`, which is the workspace as the
    agent saw it, become relative.
    """
    starter = task.starter if task else None
    first = {e.path.removeprefix(f"{starter}/") for e in entries_below(starter)} if starter else ()
    homes = (task.directory, task.contracts, task.starter) if task else ()
    in_corpus = [home.resolve() for home in homes]
    authored = {it for it in layers if any(map(it.resolve().is_relative_to, in_corpus))}
    entries: dict[str, _Entry] = {}
    try:
        destination.mkdir(parents=True)
        if not all(layer.is_dir() and not layer.is_symlink() for layer in layers):
            return Snapshot(destination, refusal="the workspace was deleted")
        if not all(os.access(layer, os.R_OK | os.X_OK) for layer in layers):
            return Snapshot(destination, refusal="the workspace cannot be read")
        for layer in reversed(layers):
            _survey(layer, entries, first, CACHES if layer in authored else (), limits)
        left_out = {}
        for name, problem in _select(entries, first, limits):
            if problem:
                left_out[name] = problem
            else:
                _copy(entries[name], destination, name, [*layers, *filter(None, [seen_at])])
        # Only now can a link be followed through the other links.
        links = [
            n for n, entry in entries.items() if stat.S_ISLNK(entry.mode) and n not in left_out
        ]
        for name in [name for name in links if _escapes(destination, PurePosixPath(name))]:
            (destination / name).unlink()
            left_out[name] = "a link that leaves the workspace"
    except OSError as error:
        remove_tree(destination)
        raise SetupError(
            f"{destination}: the snapshot cannot be written ({error.strerror}). "
            "Free some space or fix the folder, and try again."
        ) from error
    notes = [f"{name} ({problem})" for name, problem in left_out.items()]
    if len(notes) > _MAX_NOTES:
        notes[_MAX_NOTES:] = [f"{len(notes) - _MAX_NOTES} more entries"]
    notes = [f"left out of the snapshot: {note}" for note in notes]
    return Snapshot(destination, tuple(notes), trusted=authored == set(layers))


def copy_snapshot(source: Path, destination: Path) -> Snapshot:
    """A writable copy of what is a snapshot already, and so has met the limits of its time."""
    unlimited = Limits(snapshot_mib=sys.maxsize, snapshot_files=sys.maxsize)
    return take_snapshot([source.resolve()], destination, unlimited)


def _survey(
    layer: Path,
    entries: dict[str, _Entry],
    first: Collection[str],
    ignored: Collection[str],
    limits: Limits,
) -> None:
    """Add to `entries` what `layer` has, and the layers over it do not cover."""
    folders = deque([""])
    while folders:
        folder = folders.popleft()
        if folder and folder not in first and len(entries) > _SURVEY_FACTOR * limits.snapshot_files:
            continue
        for base in os.listdir(layer / folder):
            name = f"{folder}/{base}" if folder else base
            if name == PROMPT_FILE or base in ignored:
                continue
            entry = _examine(f"{layer}/{name}", name)
            top = entries.setdefault(name, entry)
            if all(stat.S_ISDIR(it.mode) and not it.problem for it in (entry, top)):
                folders.append(name)


def _examine(source: str, name: str) -> _Entry:
    status, problem = os.lstat(source), None
    is_file, is_folder = stat.S_ISREG(status.st_mode), stat.S_ISDIR(status.st_mode)
    if source.endswith("/.git"):
        problem = "version control data"
    elif name.count("/") >= _MAX_DEPTH or len(os.fsencode(name)) > _MAX_PATH_BYTES:
        problem = f"its path is over the limit of {_MAX_DEPTH} levels or {_MAX_PATH_BYTES} bytes"
    elif is_file or is_folder:
        if not os.access(source, os.R_OK if is_file else os.R_OK | os.X_OK):
            problem = "it cannot be read"
    elif not stat.S_ISLNK(status.st_mode):
        problem = "a FIFO, socket or device, not a regular file"
    return _Entry(source, status.st_mode, status.st_size if is_file else 0, problem)


def _select(
    entries: Mapping[str, _Entry], first: Collection[str], limits: Limits
) -> Iterator[tuple[str, str | None]]:
    """Each entry after its folders, and why it is left out. The likeliest answers come first."""

    def rank(name: str) -> tuple[object, ...]:
        size, is_nix = entries[name].size, name.endswith(".nix")
        return name not in first, size > MIB, not is_nix, name.count("/"), size, name

    kept, room = {""}, limits.snapshot_mib * MIB
    for name in sorted(entries, key=rank):
        needed, above = [], name
        while above not in kept:
            needed.append(above)
            above = above.rpartition("/")[0]
        _, _, size, problem = entries[name]
        if problem:
            yield name, problem
        elif size > room:
            yield name, f"its {size:,} bytes pass the size limit of {limits.snapshot_mib} MiB"
        elif len(kept) - 1 + len(needed) > limits.snapshot_files:
            yield name, f"over the limit of {limits.snapshot_files} files"
        else:
            kept.update(needed)
            room -= size
            yield from ((step, None) for step in reversed(needed))


def _copy(entry: _Entry, root: Path, name: str, homes: Sequence[Path]) -> None:
    if stat.S_ISDIR(entry.mode):
        (root / name).mkdir()
    elif stat.S_ISLNK(entry.mode):
        target = os.readlink(entry.source)
        if home := next(filter(Path(target).is_relative_to, map(Path.absolute, homes)), None):
            target = "../" * name.count("/") + str(Path(target).relative_to(home))
        (root / name).symlink_to(target)
    else:
        shutil.copyfile(entry.source, root / name)
        (root / name).chmod(0o755 if entry.mode & stat.S_IXUSR else 0o644)


def _escapes(root: Path, link: PurePosixPath) -> bool:
    """Whether following `link` ever steps outside `root`, even to come back in."""
    at: list[str] = []
    ahead = list(link.parts)
    hops = 0
    while ahead:
        step = ahead.pop(0)
        if step.startswith("/") or (step == ".." and not at) or hops > 40:
            return True
        if step == "..":
            at.pop()
        elif os.path.islink(path := root.joinpath(*at, step)):
            ahead[:0] = PurePosixPath(os.readlink(path)).parts
            hops += 1
        else:
            at.append(step)
    return False
