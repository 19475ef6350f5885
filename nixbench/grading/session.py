"""The surroundings in which one candidate is graded once."""

import os
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from nixbench.corpus.caches import copy_without_caches, has_caches
from nixbench.corpus.model import Task
from nixbench.grading import diagnostics
from nixbench.grading.conditions import UNCONFINED_VARIABLE, Conditions
from nixbench.grading.verdict import InvalidReason, Unmeasurable
from nixbench.sandbox import bubblewrap
from nixbench.sandbox.limits import MAX_PROCESSES, MIB, limited
from nixbench.sandbox.meter import Meter
from nixbench.sandbox.process import Captured, Command, HeadAndTail, Running
from nixbench.support.scratch import remove_tree, scratch_dir, scratch_root

# One program may use this share of what is left of the budget, so that later ones have some too.
_SHARE = 1 / 3


@dataclass(frozen=True)
class Ran(Captured):
    limit: str | None = None
    """The limit at which it, or a process of it, was killed."""
    ended: bool = True


Tell = Callable[[bytes, bytes | None], Ran]
"""Gives a program input, and waits for the given words or, with None, for its end."""


class OverLimit(Exception):
    """The candidate used too much for a result to be had. The message says what."""


class Session:
    def __init__(
        self, conditions: Conditions, task: Task, snapshot: Path, stop: threading.Event | None
    ) -> None:
        self.conditions, self.task, self.snapshot, self._stop = conditions, task, snapshot, stop
        self.toolchain, self.limits = conditions.toolchain, conditions.limits
        self.trees = conditions.trees_of(task) if conditions.real else {}
        """The real systems that grade in place of the kit's stand-ins."""
        if self.trees:
            self.limits = self.limits.for_real_system()
        self.sandboxed = self.toolchain.bubblewrap.usable
        self.cleanup = ExitStack()
        self.diagnostics: list[str] = []
        self.doubt: Unmeasurable | None = None
        """A sign of a fault, which the candidate may also have caused or faked."""
        self.ran_code = False
        self.repeated = False
        """Each criterion that failed has failed once more, with its probes run afresh."""
        self.overworked = False
        """The candidate reached a limit by what it used, and not by waiting."""
        long_running = task.builds or task.evaluator.suffix != ".nix"
        longest = task.timeout_seconds if long_running else self.limits.cpu_seconds
        self._budget = self._whole_budget = longest / _SHARE

    @property
    def needs_repeating(self) -> bool:
        """Of a failure. A script can hide that a process was killed, as `$(grep ...)` does."""
        conditions = self.conditions
        explained = self.repeated or self.overworked or conditions.trusted or conditions.hasty
        return self.ran_code and not explained

    def start_over(self) -> None:
        self._budget = self._whole_budget
        remove_tree(self.scratch / "builds")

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

    def suspect(self, message: str, reason: InvalidReason = "setup-error") -> None:
        self.doubt = self.doubt or Unmeasurable(reason, message)

    def run_script(
        self,
        argv: Sequence[str],
        env: Mapping[str, str],
        cwd: Path,
        mounts: Sequence[str],
        writes_to: Path,
        seconds: float | None = None,
    ) -> Ran:
        """`run` a shell, `argv[0]`, in which the candidate's own code may come to run."""
        if not (self.sandboxed or self.conditions.unconfined):
            raise Unmeasurable(
                "setup-error",
                f"{self.task.id} runs a candidate's code, which needs bubblewrap. "
                f"{self.toolchain.bubblewrap.problem} Or set {UNCONFINED_VARIABLE}=1.",
            )
        self.ran_code = True
        # The end of this shell, the namespace's first process, is the end of all that it started.
        # The empty line keeps the script from passing itself off as a broken sandbox.
        first = f"ulimit -u {8 * MAX_PROCESSES} 2>/dev/null; " if self.sandboxed else ""
        first += 'echo >&2; "$0" "$@"; exit $?'
        done = self.run([argv[0], "-c", first, *argv], env, cwd, mounts, writes_to, seconds)
        printed = (done.stderr + b"\n" + done.stdout).decode(errors="replace")
        if not done.limit and (sign := diagnostics.sign_of_a_fault(done.returncode, printed)):
            self.suspect(f"A probe was disturbed ({sign}). Run `nixbench doctor`.")
        return replace(done, stderr=done.stderr.removeprefix(b"\n"))

    def run(
        self,
        argv: Sequence[str],
        env: Mapping[str, str],
        cwd: Path,
        mounts: Sequence[str] | None,
        writes_to: Path | None = None,
        seconds: float | None = None,
    ) -> Ran:
        """Run under the limits, seeing only the system's programs and `mounts`.

        With None for `mounts`, or without bubblewrap, every path must be the host's own.
        """
        with self.start(argv, env, cwd, mounts, writes_to, seconds, listens=False) as tell:
            return tell(b"", None)

    @contextmanager
    def start(
        self,
        argv: Sequence[str],
        env: Mapping[str, str],
        cwd: Path,
        mounts: Sequence[str] | None,
        writes_to: Path | None = None,
        seconds: float | None = None,
        listens: bool = True,
    ) -> Iterator[Tell]:
        """As `run`, for a program that answers its input. The limits are on all of its work."""
        if self._budget <= 0:
            raise OverLimit("the candidate had used all the time of its grading")
        sandbox = self._sandbox(mounts, cwd) if self.sandboxed and mounts is not None else []
        disks = [at for option, at in pairwise(sandbox) if option in ("--tmpfs", "--dev")]
        allowed = min(seconds or self.limits.cpu_seconds, self._budget * _SHARE)
        meter = Meter(self.limits, allowed, writes_to, ["/", *disks] if sandbox else ())
        command = Command(
            limited([*sandbox, *argv], self.limits),
            env,
            timeout_seconds=600 + 20 * allowed,
            cwd=None if sandbox else cwd,
            overrun=meter.overrun,
            started=meter.started,
            attendant=nullcontext if listens else None,
        )
        stdout, stderr = HeadAndTail(), HeadAndTail()

        def tell(text: bytes, last_words: bytes | None) -> Ran:
            if stdin := running.process.stdin:
                with suppress(BrokenPipeError):
                    os.write(stdin.fileno(), text)
                if not last_words:
                    stdin.close()
            meter.clock.skip()  # It was waiting for us.
            end = running.wait(lambda: bool(last_words and stdout.ends_with(last_words)))
            done = Ran(0, False, 0, stdout.take(), stderr.take(), ended=False)
            if end:
                done = replace(done, **vars(end), limit=meter.reached, ended=True)
                self._account(done, meter)
            return done

        with ExitStack() as cleanup:
            running = Running(command, stdout, stderr, self._stop, cleanup)
            yield tell
            # Only a program that ends by itself tells its processor time.
            if running.process.returncode is None:
                tell(b"", None)

    def _account(self, done: Ran, meter: Meter) -> None:
        self._budget -= max(done.cpu_seconds, meter.cpu_seconds) + meter.idle_seconds
        self.overworked |= meter.reached is not None and meter.idle_seconds < meter.seconds / 2
        if done.timed_out and not meter.reached:
            self.suspect(f"The machine is overloaded: {meter.seconds:g} s of work was not done.")
        # Only bubblewrap and the shell before it can write the very first bytes.
        if done.returncode and done.stderr.startswith((b"bwrap: ", b"sh: ")):
            cause = done.stderr.decode(errors="replace").strip()
            self.suspect(f"The sandbox did not start ({cause}). Run `nixbench doctor`.")

    def _sandbox(self, mounts: Sequence[str], cwd: Path) -> list[str]:
        secrets = (self.task.directory.parent, self.task.contracts.parent)
        return [
            str(self.toolchain.bubblewrap.path),
            *bubblewrap.bare_system(self.toolchain.nix.mounts),
            *bubblewrap.hidden(filter(bubblewrap.is_system_path, secrets)),
            *mounts,
            # bubblewrap then waits for the program, and so passes on its processor time.
            *("--as-pid-1", "--chdir", str(cwd), "--"),
        ]


def scratch_problem(runs_programs: bool = True) -> str | None:
    """Why the folder for temporary files is unfit for grading, with the remedy."""
    usage = os.statvfs(root := scratch_root(plain=True))
    if usage.f_bavail * usage.f_frsize < 16 * MIB:
        problem = "the disk is full"
    elif usage.f_files and usage.f_favail < 1000:
        problem = "the disk has no inodes left"
    elif runs_programs and usage.f_flag & getattr(os, "ST_NOEXEC", 0):
        problem = "it is mounted noexec, and probes run programs there"
    else:
        return None
    return f"{root.parent}: {problem}. Mend that, or set TMPDIR to another folder."
