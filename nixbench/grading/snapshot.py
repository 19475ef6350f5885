"""Copying a workspace into the exact bytes that are stored and graded."""

import os
import shutil
import stat
import sys
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from nixbench.corpus.caches import CACHES
from nixbench.corpus.model import Task
from nixbench.sandbox.limits import MIB, Limits
from nixbench.support.errors import SetupError
from nixbench.support.scratch import remove_tree

PROMPT_FILE = "NIXBENCH_PROMPT.md"

_MAX_DEPTH = 64
_MAX_PATH_BYTES = 1024
_MAX_NOTES = 20


@dataclass(frozen=True)
class Snapshot:
    path: Path
    notes: tuple[str, ...] = ()
    """What was left out."""
    refusal: str | None = None
    """Why the workspace as a whole earns zero. `path` is then an empty folder."""


class _Refused(Exception):
    pass


def take_snapshot(
    layers: Sequence[Path], destination: Path, limits: Limits, task: Task | None = None
) -> Snapshot:
    """Copy `layers`, each over the one before, to the new folder `destination`.

    Of the permissions only the executable bit is kept, as in Nix. Nothing may be writing to
    the layers. Those that are part of `task` lose their caches.
    """
    in_corpus = () if task is None else (task.directory.resolve(), task.contracts.resolve())
    entries: dict[PurePosixPath, tuple[Path, os.stat_result]] = {}
    notes: list[str] = []
    try:
        destination.mkdir(parents=True)
        for layer in layers:
            authored = any(map(layer.resolve().is_relative_to, in_corpus))
            for name, status in _survey(layer, limits, CACHES if authored else ()):
                if name in entries and not stat.S_ISDIR(status.st_mode):
                    entries = {n: e for n, e in entries.items() if name not in n.parents}
                entries[name] = (layer / name, status)
        for name, (source, status) in entries.items():
            if reason := _copy(source, status, destination / name):
                notes.append(f"left out of the snapshot: {name} ({reason})")
        # Only now can a link be followed through the other links.
        links = [name for name, (_, status) in entries.items() if stat.S_ISLNK(status.st_mode)]
        for name in [name for name in links if _escapes(destination, name)]:
            (destination / name).unlink()
            notes.append(f"left out of the snapshot: {name} (a link that leaves the workspace)")
    except _Refused as refusal:
        return Snapshot(destination, refusal=str(refusal))
    except OSError as error:
        remove_tree(destination)
        raise SetupError(
            f"{destination}: the snapshot cannot be written ({error.strerror}). "
            "Free some space or fix the folder, and try again."
        ) from error
    if len(notes) > _MAX_NOTES:
        notes[_MAX_NOTES:] = [f"left out of the snapshot: {len(notes) - _MAX_NOTES} more entries"]
    return Snapshot(destination, tuple(notes))


def copy_snapshot(source: Path, destination: Path) -> Snapshot:
    """A writable copy of what is a snapshot already, and so has met the limits of its time."""
    unlimited = Limits(snapshot_mib=sys.maxsize, snapshot_files=sys.maxsize)
    return take_snapshot([source.resolve()], destination, unlimited)


def _survey(
    layer: Path, limits: Limits, left_out: Collection[str]
) -> list[tuple[PurePosixPath, os.stat_result]]:
    """Every entry, parents first. It stops at the first limit, before anything is copied."""
    if layer.is_symlink() or not layer.is_dir():
        raise _Refused("the workspace was deleted")
    found = []
    size = 0
    try:
        for name, status in _walk(layer, PurePosixPath(), left_out):
            found.append((name, status))
            size += status.st_size if stat.S_ISREG(status.st_mode) else 0
            if size > limits.snapshot_mib * MIB:
                raise _Refused(
                    f"the workspace is over the size limit of {limits.snapshot_mib} MiB "
                    f"({name} has {status.st_size:,} bytes)"
                )
            if len(found) > limits.snapshot_files:
                raise _Refused(f"the workspace is over the limit of {limits.snapshot_files} files")
            if len(name.parts) > _MAX_DEPTH or len(bytes(name)) > _MAX_PATH_BYTES:
                raise _Refused(
                    f"the workspace has a path over the limit of {_MAX_DEPTH} levels "
                    f"or {_MAX_PATH_BYTES} bytes"
                )
    except PermissionError as error:
        name = PurePosixPath(os.path.relpath(error.filename, layer))
        raise _Refused(f"the workspace has a folder that cannot be read: {name}") from error
    return sorted(found, key=lambda entry: entry[0].parts)


def _walk(
    root: Path, folder: PurePosixPath, left_out: Collection[str]
) -> Iterator[tuple[PurePosixPath, os.stat_result]]:
    with os.scandir(root / folder) as listing:
        for entry in listing:
            name = folder / entry.name
            if str(name) == PROMPT_FILE or entry.name in left_out:
                continue
            status = entry.stat(follow_symlinks=False)
            yield name, status
            if stat.S_ISDIR(status.st_mode) and entry.name != ".git":
                yield from _walk(root, name, left_out)


def _copy(source: Path, status: os.stat_result, target: Path) -> str | None:
    """Copy one entry, or say why it is left out."""
    if source.name == ".git":
        return "version control data"
    if stat.S_ISDIR(status.st_mode):
        target.mkdir()
    elif stat.S_ISLNK(status.st_mode):
        target.symlink_to(os.readlink(source))
    elif not stat.S_ISREG(status.st_mode):
        return "a FIFO, socket or device, not a regular file"
    elif not os.access(source, os.R_OK):
        return "it cannot be read"
    else:
        shutil.copyfile(source, target)
        target.chmod(0o755 if status.st_mode & stat.S_IXUSR else 0o644)
    return None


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
