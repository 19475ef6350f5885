"""Locks that the kernel releases when their holder dies, so that none is ever stale."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from nixbench.support.errors import InputError


def try_lock(path: Path) -> BinaryIO | None:
    """The open lock file, which is held until it is closed, or None if another process has it."""
    lock = path.open("ab")
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        lock.close()
        if isinstance(error, BlockingIOError):
            return None
        raise
    return lock


@contextmanager
def exclusively(path: Path, what: str) -> Iterator[None]:
    """Hold the lock that goes with the file `path`."""
    lock = try_lock(path.with_name(f".{path.name}.lock"))
    if lock is None:
        raise InputError(
            f"{path}: another process is running this {what}. Wait for it to end, or stop it."
        )
    with lock:
        yield
