"""A log that is on disk as it is written, and never larger than its limit."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nixbench.sandbox.process import Sink
from nixbench.support.errors import SetupError

_BLOCK = 1 << 16


@contextmanager
def capped_log(path: Path, limit: int) -> Iterator[Sink]:
    """Keeps the first half of `limit` bytes and, after a notice, at least the last quarter."""
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT | os.O_TRUNC, 0o644)
    try:
        yield _Log(path, descriptor, limit).write
    finally:
        os.close(descriptor)


class _Log:
    def __init__(self, path: Path, descriptor: int, limit: int) -> None:
        self._path = path
        self._descriptor = descriptor
        self._limit = limit
        self._size = 0
        self._received = 0

    def write(self, data: bytes) -> None:
        step = self._limit // 8
        with _explained(self._path):
            for start in range(0, len(data), step):
                piece = data[start : start + step]
                if self._size + len(piece) > self._limit:
                    self._drop_the_middle()
                self._append(piece)
                self._received += len(piece)

    def _drop_the_middle(self) -> None:
        head, tail, end = self._limit // 2, self._limit // 4, self._size
        self._size = head
        self._append(f"\n[{self._received - head - tail} bytes left out]\n".encode())
        for offset in range(end - tail, end, _BLOCK):
            self._append(os.pread(self._descriptor, _BLOCK, offset))
        os.ftruncate(self._descriptor, self._size)

    def _append(self, data: bytes) -> None:
        while data:
            written = os.pwrite(self._descriptor, data, self._size)
            self._size += written
            data = data[written:]


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SetupError(
            f"{path}: cannot be written ({error.strerror}). "
            "Free some space or fix the folder, and try again."
        ) from error
