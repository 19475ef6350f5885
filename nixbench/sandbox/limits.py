"""How much an agent or a candidate may use."""

import errno
import os
import resource
import time
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path

from nixbench.support.errors import InputError
from nixbench.support.scratch import entries_below

MIB = 1 << 20

# Each thread reserves a stack and a heap, which count against the memory limit. Nix starts one
# for each connection to plan a build, and others for each processor.
FEW_THREADS_SETTING = "http-connections = 1\n"
FEW_THREADS_ENVIRONMENT = {"GC_MARKERS": "1", "MALLOC_ARENA_MAX": "1"}


@dataclass(frozen=True)
class Limits:
    snapshot_mib: int = 32
    snapshot_files: int = 5000
    log_mib: int = 16
    memory_mib: int = 2048
    disk_mib: int = 512
    # Processor time, not wall time, so that a busy machine does not change a verdict.
    cpu_seconds: int = 10

    @classmethod
    def from_environment(cls) -> "Limits":
        """The defaults, each replaced by its variable, such as NIXBENCH_LIMIT_SNAPSHOT_MIB."""
        chosen = {}
        for field in fields(cls):
            variable = f"NIXBENCH_LIMIT_{field.name.upper()}"
            if value := os.environ.get(variable, "").strip():
                if not value.isdecimal() or int(value) < 1:
                    raise InputError(f"{variable} is '{value}'. Set it to a whole number above 0.")
                chosen[field.name] = int(value)
        # Under a lower `ulimit -v`, that is the limit that verdicts and studies must name.
        if (ceiling := resource.getrlimit(resource.RLIMIT_AS)[1]) != resource.RLIM_INFINITY:
            chosen["memory_mib"] = min(chosen.get("memory_mib", cls.memory_mib), ceiling // MIB)
        return cls(**chosen)


def limited(argv: Sequence[str], limits: Limits) -> list[str]:
    """`argv`, with each of its processes held to the memory and processor-time limits."""
    # A shell sets them, because preexec_fn is unsafe with threads. Running out of time is a
    # SIGKILL, since Nix's garbage collector takes SIGXCPU for itself. macOS cannot limit memory.
    # The stack is fixed because threads take their size from it, and `nix run` can leave it raised.
    script = (
        "ulimit -c 0; ulimit -S -s 8192 2>/dev/null; "
        f"ulimit -v {limits.memory_mib << 10} 2>/dev/null; "
        f'ulimit -f {limits.disk_mib << 11}; ulimit -t {limits.cpu_seconds}; exec "$@"'
    )
    return ["/bin/sh", "-c", script, "sh", *argv]


class DiskWatch:
    """Measures a folder twice a second, since no limit that needs no root covers a whole one."""

    _PERIOD_SECONDS = 0.5

    def __init__(self, folder: Path, limits: Limits) -> None:
        self._folder = folder
        self._limit = limits.disk_mib * MIB
        self._due = time.monotonic() + self._PERIOD_SECONDS

    def exceeded(self) -> bool:
        if time.monotonic() < self._due:
            return False
        used = 0
        for entry in entries_below(self._folder):
            try:
                # Even an empty file uses something up.
                used += max(entry.stat(follow_symlinks=False).st_blocks * 512, 4096)
            except OSError as error:
                # What is too deep to be named cannot be measured.
                if error.errno == errno.ENAMETOOLONG:
                    return True
            if used > self._limit:
                return True
        self._due = time.monotonic() + self._PERIOD_SECONDS
        return False
