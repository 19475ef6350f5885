"""Holding a tree of processes to limits on what it uses, which the machine's load cannot change."""

from __future__ import annotations

import errno
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from nixbench.sandbox.limits import MAX_PROCESSES, MIB, Limits
from nixbench.sandbox.process import Stopwatch
from nixbench.support.scratch import entries_below

if TYPE_CHECKING:
    import psutil

_PERIOD_SECONDS = 0.3
_LEAST_FILE_BYTES = 4096


@dataclass
class Meter:
    """For a command's `started` and `overrun`. A process that is found stopped is continued."""

    limits: Limits
    seconds: float
    """The limit on processor time plus idle time. Waiting for a processor is neither."""
    folder: Path | None = None
    memory_disks: Sequence[str] = ()
    """Where the sandbox has file systems in memory. They count as `folder` does."""
    cpu_seconds: float = 0.0
    idle_seconds: float = 0.0
    reached: str | None = None
    """The limit at which the tree, or one of its processes, was killed."""
    clock: Stopwatch = field(default_factory=Stopwatch)
    _root: int = 0
    _sampled_at: float = 0.0
    _disk_due: float = 0.0
    _members: list[psutil.Process] = field(default_factory=list)

    def started(self, pid: int) -> None:
        self._root = pid

    def overrun(self) -> bool:
        if (elapsed := self.clock() - self._sampled_at) < _PERIOD_SECONDS:
            return False
        self._sample(elapsed)
        if len(self._members) > MAX_PROCESSES:
            self.reached = f"the limit of {MAX_PROCESSES} processes"
        elif self.cpu_seconds + self.idle_seconds >= self.seconds:
            self.reached = f"the limit of {round(self.seconds, 1):g} s"
        elif self._disk_is_over():
            self.reached = f"the limit of {self.limits.disk_mib} MiB of disk space"
        else:
            self._sampled_at = self.clock()
            return False
        return True

    def _sample(self, elapsed: float) -> None:
        import psutil

        with suppress(psutil.Error):
            root = psutil.Process(self._root)
            self._members = [root, *root.children(recursive=True)]
        total, memory, busy = 0.0, {}, False
        for process in self._members:
            try:
                with process.oneshot():
                    status, times = process.status(), process.cpu_times()
                    memory[process] = process.memory_info().rss
                total += times.user + times.system + times.children_user + times.children_system
                busy |= status in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
                if status == psutil.STATUS_STOPPED:
                    process.resume()
                if times.user + times.system >= self.limits.cpu_seconds:
                    self.reached = f"the limit of {self.limits.cpu_seconds} s"
                    process.kill()
            except psutil.ZombieProcess:
                continue
            except psutil.Error:
                busy = True
        if sum(memory.values()) > self.limits.memory_mib * MIB:
            self.reached = f"the memory limit of {self.limits.memory_mib} MiB"
            with suppress(psutil.Error):
                max(memory, key=memory.__getitem__).kill()
        gained = max(0.0, total - self.cpu_seconds)
        self.cpu_seconds += gained
        self.idle_seconds += 0 if busy else max(0.0, elapsed - gained)

    def _disk_is_over(self) -> bool:
        """Measured, since no limit that needs no root covers a whole folder."""
        # By the tree's own time, or a busy machine would spend more on measuring than on work.
        if (used := self.cpu_seconds + self.idle_seconds) < self._disk_due:
            return False
        room, self._disk_due = self.limits.disk_mib * MIB, used + _PERIOD_SECONDS
        # Once the sandbox's first process has a child, its root is no longer the machine's.
        for disk in self.memory_disks if len(self._members) > 2 else ():
            with suppress(OSError):
                usage = os.statvfs(f"/proc/{self._members[1].pid}/root{disk}")
                room -= (usage.f_blocks - usage.f_bfree) * usage.f_frsize
                room -= (usage.f_files - usage.f_ffree) * _LEAST_FILE_BYTES
        for entry in entries_below(self.folder) if self.folder else ():
            try:
                room -= max(entry.stat(follow_symlinks=False).st_blocks * 512, _LEAST_FILE_BYTES)
            except OSError as error:
                # What is too deep to be named cannot be measured.
                if error.errno == errno.ENAMETOOLONG:
                    return True
            if room < 0:
                break
        return room < 0
