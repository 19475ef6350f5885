"""An append-only file of JSON lines: a checkpoint whose cost does not grow with the study."""

import json
import os
import threading
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from nixbench.support.errors import InputError, SetupError


class Journal:
    """Only the holder of the study's lock may write. Any of its threads may."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._writing = threading.Lock()
        self._whole_bytes = path.read_bytes().rfind(b"\n") + 1 if path.exists() else 0

    def entries(self) -> Iterator[dict[str, Any]]:
        """Every entry but a last one that a crash cut short, which was never acknowledged."""
        if not self._whole_bytes:
            return
        with self.path.open("rb") as stream:
            for number, line in enumerate(stream, start=1):
                if not line.endswith(b"\n"):
                    return
                try:
                    entry = json.loads(line)
                except (ValueError, RecursionError):
                    entry = None
                if not isinstance(entry, dict):
                    raise InputError(
                        f"{self.path}: line {number} is damaged. Restore the file from a copy."
                    )
                yield entry

    def append(self, entry: Mapping[str, Any]) -> None:
        """The entry is on disk when this returns."""
        line = json.dumps(entry, separators=(",", ":"), allow_nan=False).encode() + b"\n"
        try:
            with self.path.open("ab") as stream:
                with self._writing:
                    # Drops what a crash or a full disk left of an earlier entry.
                    if stream.seek(0, os.SEEK_END) != self._whole_bytes:
                        stream.truncate(self._whole_bytes)
                    _write_all(stream.fileno(), line)
                    self._whole_bytes += len(line)
                os.fsync(stream.fileno())
        except OSError as error:
            raise SetupError(
                f"{self.path}: cannot be written ({error.strerror}). "
                "The last checkpoint is whole; free some space or fix the folder, and resume."
            ) from error


def _write_all(descriptor: int, data: bytes) -> None:
    while data:
        data = data[os.write(descriptor, data) :]
