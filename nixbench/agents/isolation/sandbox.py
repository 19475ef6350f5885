"""One call's sandbox: running programs in it, and the evidence that they leave."""

import os
import re
import shlex
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from nixbench.agents.isolation.model import CallFolder, Surroundings, View
from nixbench.agents.isolation.preflight import Inspection
from nixbench.agents.isolation.spool import spooling
from nixbench.agents.outcome import Preflight
from nixbench.agents.scripts import with_scripts
from nixbench.grading.snapshot import PROMPT_FILE
from nixbench.sandbox.limits import MIB
from nixbench.sandbox.namespace import STARTED, Namespace, SandboxError, in_namespace
from nixbench.sandbox.process import Command, Exit, Sink, supervise
from nixbench.sandbox.proxy import Proxy
from nixbench.sandbox.tree import warded
from nixbench.support.scratch import entries_below

_WATCH_SECONDS = 0.25
_FULL_BYTES = MIB // 8
# An agent that has written more than this has filled the disk itself.
_FAIR_BYTES, _FAIR_FILES = 2048 * MIB, 200_000
# Notes the exit status as bubblewrap does.
_NOTING = (
    'f=$1; shift; "$@"; s=$?; echo "started { \\"exit-code\\": $s }" 2>/dev/null >"$f"; exit $s'
)


@dataclass
class Sandbox:
    """Its runs share the workspace, the home, TMPDIR and the store, but no process."""

    around: Surroundings
    folder: CallFolder
    view: View
    task_id: str | None
    preflight: Preflight | None = None
    refused: tuple[str, ...] = ()
    quiet_seconds: float | None = None
    """At the end, how long the proxy had heard nothing from the admitted servers."""
    disk_full: bool = False
    """Whether the disk was full at some moment, and not by the agent's own doing."""
    spool: Path | None = None
    """Where to keep the standard output, should the harness be killed."""
    _logins: dict[Path, Path] = field(default_factory=dict)
    _watched_at: float = 0.0

    @property
    def refusal(self) -> str | None:
        if not (first := self.refused[:3]):
            return None
        options = " ".join(f"--allow-endpoint {shlex.quote(address)}" for address in first)
        return f"the proxy refused {', '.join(first)}; to admit that, give {options}"

    def furnish(self, files: Mapping[str, str | Path]) -> None:
        """Put files in the fresh home: each is a text, or the user's login."""
        for name, content in files.items():
            file = self.folder.home / name
            file.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, Path):
                self._logins[file] = content.resolve()
                file.symlink_to(content.resolve())
            else:
                file.write_text(content, encoding="utf-8")

    def shell(self, command: str) -> list[str]:
        """It runs in the workspace, but `./agent.sh` means the one where it was typed."""
        workspace = self.folder.workspace
        theirs = [s for s in self.around.scripts if not os.path.lexists(workspace / s.word)]
        return ["/bin/sh", "-c", with_scripts(command, theirs)]

    def run(
        self,
        argv: Sequence[str],
        env: Mapping[str, str],
        seconds: float,
        stdout: Sink,
        stderr: Sink,
        stop: threading.Event,
        overrun: Callable[[], bool] = lambda: False,
    ) -> Exit:
        """Returns once all of its processes are dead. Raises SandboxError if it did not start."""
        env = {**self.view.env, **env, "NIXBENCH_WORKDIR": str(self.view.workspace)}
        env["NIXBENCH_PROMPT"] = str(self.view.workspace / PROMPT_FILE)
        if self.task_id and self.view.mounts is None:
            env["NIXBENCH_TASK_ID"] = self.task_id

        def poll() -> bool:
            if time.monotonic() > self._watched_at + _WATCH_SECONDS:
                self._watch()
            return overrun()

        command = Command(argv, env, seconds, self.folder.workspace, overrun=poll)
        end = None
        try:
            if self.view.arguments:
                end = self._run_confined(command, stdout, stderr, stop)
            else:
                noting = ["/bin/sh", "-c", _NOTING, "sh", str(self.folder.status), *argv]
                command = warded(replace(command, argv=noting), "NIXBENCH_WORKDIR")
                end = self._supervise(command, stdout, stderr, stop)
            return end
        finally:
            self._watch()
            if end is None or end.timed_out:
                with suppress(OSError):
                    self.folder.status.unlink()

    def _run_confined(
        self, command: Command, stdout: Sink, stderr: Sink, stop: threading.Event
    ) -> Exit:
        network, folder, proxy = self.around.network, self.folder, Proxy(self.around.endpoints)
        inspection = Inspection(self.view, folder.workspace, command.env, network, self.task_id)

        def approve(init: int, seen: bytes) -> None:
            checks = inspection.judge(seen)
            self.preflight = Preflight(self.around.profile, all(checks.values()), checks)
            if failed := ", ".join(name for name, held in checks.items() if not held):
                raise SandboxError(f"The preflight of {self.around.profile} failed: {failed}.")
            if network == "provider-only":
                proxy.open_in(init)

        bubblewrap = self.around.toolchain.bubblewrap.path
        assert bubblewrap is not None
        namespace = Namespace(
            bubblewrap, self.view.arguments, inspection.script(), approve, folder.status
        )
        try:
            with in_namespace(replace(command, cwd=Path("/")), namespace, stop) as confined:
                return self._supervise(confined, stdout, stderr, stop)
        finally:
            proxy.close()
            if proxy.heard_at is not None:
                self.quiet_seconds = time.monotonic() - proxy.heard_at
            self.refused = tuple(dict.fromkeys((*self.refused, *proxy.refused)))

    def _supervise(
        self, command: Command, stdout: Sink, stderr: Sink, stop: threading.Event
    ) -> Exit:
        if not self.spool:
            return supervise(command, stdout, stderr, stop)
        with spooling(command, stdout, self.spool) as (spooled, sink):
            return supervise(spooled, sink, stderr, stop)

    def _watch(self) -> None:
        for link, login in self._logins.items():
            # A CLI that saves a refreshed token by renaming has replaced the link.
            with suppress(OSError):
                if link.is_file() and link.resolve() == link and link.stat().st_size < MIB:
                    # In place, because other calls have this very file mounted.
                    login.write_bytes(link.read_bytes())
                    (fresh := link.with_name(".login")).symlink_to(login)
                    fresh.replace(link)
        with suppress(OSError):
            self.disk_full = self.disk_full or _filled_by_others(self.folder.root)
            if self.disk_full:
                # Such a call must not be recovered as a completed one.
                (self.spool or self.folder.status).unlink(missing_ok=True)
        self._watched_at = time.monotonic()


def exit_status_in(root: Path) -> int | None:
    """Of a call that ended by itself, even if the harness did not live to see that."""
    with suppress(OSError):
        notes = CallFolder(root).status.read_text()
        if STARTED in notes and (noted := re.search(r'"exit-code": (\d+)', notes)):
            return int(noted[1])
    return None


def _filled_by_others(folder: Path) -> bool:
    disk = os.statvfs(folder)
    if disk.f_bavail * disk.f_frsize >= _FULL_BYTES and (disk.f_favail or not disk.f_files):
        return False
    sizes = [entry.stat(follow_symlinks=False).st_blocks * 512 for entry in entries_below(folder)]
    return sum(sizes) < _FAIR_BYTES and len(sizes) < _FAIR_FILES
