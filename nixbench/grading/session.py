"""The surroundings in which one candidate is graded."""

import os
import shutil
import threading
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from nixbench.corpus.caches import copy_without_caches, has_caches
from nixbench.corpus.model import Task
from nixbench.grading.verdict import Unmeasurable
from nixbench.sandbox import bubblewrap
from nixbench.sandbox.limits import MIB, DiskWatch, Limits, limited
from nixbench.sandbox.process import Captured, Command, capture
from nixbench.support.scratch import scratch_dir, scratch_root
from nixbench.toolchain.model import Toolchain


@dataclass
class Session:
    task: Task
    snapshot: Path
    toolchain: Toolchain
    limits: Limits
    stop: threading.Event
    cleanup: ExitStack
    diagnostics: list[str] = field(default_factory=list)

    @property
    def sandboxed(self) -> bool:
        return self.toolchain.bubblewrap.usable

    @cached_property
    def scratch(self) -> Path:
        """A private folder whose path is safe to use unquoted in a shell and in Nix."""
        return self.cleanup.enter_context(scratch_dir(scratch_root(plain=True)))

    @cached_property
    def data(self) -> Path | None:
        """The evaluator's data folder, if it has one."""
        data = self.task.evaluator.parent / "data"
        if not data.is_dir():
            return None
        return copy_without_caches(data, self.scratch / "data") if has_caches(data) else data

    def require_free_space(self) -> None:
        """Call after a failure, which on a full disk says nothing about the candidate."""
        if shutil.disk_usage(self.scratch).free < 16 * MIB:
            raise Unmeasurable(
                "setup-error", f"{self.scratch.parent}: the disk is full. Free some space."
            )

    def run(
        self,
        argv: Sequence[str],
        env: Mapping[str, str],
        cwd: Path,
        timeout_seconds: float,
        mounts: Sequence[str],
        writes_to: Path | None = None,
    ) -> Captured:
        """Run under the limits, seeing only the system's programs and `mounts`.

        Without bubblewrap `mounts` is ignored, so every path must then be the host's own.
        A program that fills `writes_to` past the disk limit is stopped as if out of time.
        """
        overrun = None if writes_to is None else DiskWatch(writes_to, self.limits).exceeded
        if not self.sandboxed:
            command = Command(
                limited(argv, self.limits), env, timeout_seconds, cwd, overrun=overrun
            )
            return capture(command, self.stop)
        secrets = (self.task.directory.parent, self.task.contracts.parent)
        sandbox = [
            str(self.toolchain.bubblewrap.path),
            *bubblewrap.bare_system(self.toolchain.nix.mounts),
            *bubblewrap.hidden(filter(bubblewrap.is_system_path, secrets)),
            *mounts,
            *("--chdir", str(cwd), "--"),
        ]
        done = capture(
            Command(limited([*sandbox, *argv], self.limits), env, timeout_seconds, overrun=overrun),
            self.stop,
        )
        # Only bubblewrap and the shell before it can write the very first bytes.
        if done.returncode and done.stderr.startswith((b"bwrap: ", b"sh: ")):
            cause = done.stderr.decode(errors="replace").strip()
            raise Unmeasurable(
                "setup-error", f"The sandbox did not start ({cause}). Run `nixbench doctor`."
            )
        return done


@cache
def tool_path() -> str:
    """The PATH on which probes find bash, coreutils and the like, inside the sandbox too."""
    if chosen := os.environ.get("NIXBENCH_TOOL_PATH"):
        return chosen
    from_store = (os.path.realpath(entry) for entry in os.get_exec_path())
    return ":".join(["/usr/bin", "/bin", *(e for e in from_store if e.startswith("/nix/store/"))])
