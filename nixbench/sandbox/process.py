"""Running one program to its end, with a deadline, streamed output and no survivors."""

import os
import selectors
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path

from nixbench.sandbox import janitor
from nixbench.sandbox.limits import MIB
from nixbench.support.errors import Cancelled, SetupError

Sink = Callable[[bytes], object]
Attendant = Callable[[subprocess.Popen[bytes]], AbstractContextManager[object]]

_POLL_SECONDS = 0.1
_TRIALS = 3
_DRAIN_SECONDS = 1.0
_LONGEST_TICK_SECONDS = 0.5


@dataclass(frozen=True)
class Command:
    argv: Sequence[str]
    env: Mapping[str, str]
    timeout_seconds: float
    cwd: Path | None = None
    pass_fds: Sequence[int] = ()
    overrun: Callable[[], bool] | None = None
    """Asked while the command runs. True ends it as its deadline would."""
    started: Callable[[int], object] | None = None
    """Is told the process ID."""
    attendant: Attendant | None = None
    """Owns the standard input. Entered before the clock starts, left before the group is killed."""
    finished: Callable[[], bool] | None = None
    """Whether its work is done. It then has `grace_seconds` to exit, in place of its deadline."""
    grace_seconds: float = 5.0
    ends_itself: bool = False
    """It notices our death and has work to do then, so the janitor leaves it alone."""


@dataclass(frozen=True)
class Exit:
    returncode: int
    """As a shell reports it: 128 plus the signal, for a process that was killed."""
    timed_out: bool
    duration_seconds: float
    lingered: bool = field(default=False, kw_only=True)
    """It had finished its work but did not exit, so it was killed."""
    cpu_seconds: float = field(default=0.0, kw_only=True)
    """Of a process that exited by itself, with all that it waited for."""


@dataclass(frozen=True)
class Captured(Exit):
    stdout: bytes
    stderr: bytes


class Stopwatch:
    """Leaves out the time for which we were suspended. Read it several times a second."""

    def __init__(self) -> None:
        self._read_at = time.monotonic()
        self._seconds = 0.0

    def __call__(self) -> float:
        before, self._read_at = self._read_at, time.monotonic()
        self._seconds += min(self._read_at - before, _LONGEST_TICK_SECONDS)
        return self._seconds

    def skip(self) -> None:
        """Leave out the time since it was last read."""
        self._read_at = time.monotonic()


class HeadAndTail:
    """A sink that keeps the first and the last half of `limit` bytes."""

    def __init__(self, limit: int = 16 * MIB) -> None:
        self._half = limit // 2
        self._head = bytearray()
        self._tail = bytearray()
        self._dropped = 0

    def __call__(self, chunk: bytes) -> None:
        room = self._half - len(self._head)
        self._head += chunk[:room]
        self._tail += chunk[room:]
        if (excess := len(self._tail) - self._half) > 0:
            del self._tail[:excess]
            self._dropped += excess

    def value(self) -> bytes:
        gap = f"\n[{self._dropped} bytes left out]\n".encode() if self._dropped else b""
        return bytes(self._head + gap + self._tail)

    def take(self) -> bytes:
        """The value so far. It then starts empty."""
        value = self.value()
        self._head, self._tail, self._dropped = bytearray(), bytearray(), 0
        return value

    def ends_with(self, words: bytes) -> bool:
        """Give or take a line or two."""
        return words in self._head[-200:] + self._tail[-200:]


def capture(
    command: Command, stop: threading.Event | None = None, limit: int = 16 * MIB
) -> Captured:
    stdout, stderr = HeadAndTail(limit), HeadAndTail(limit)
    end = supervise(command, stdout, stderr, stop)
    return Captured(**vars(end), stdout=stdout.value(), stderr=stderr.value())


def capture_trial(command: Command) -> Captured:
    """For a test of what this machine can do, which one stray signal must not decide."""
    for _ in range(_TRIALS):
        if (done := capture(command)).returncode == 0 or done.timed_out:
            break
    return done


def supervise(
    command: Command, stdout: Sink, stderr: Sink, stop: threading.Event | None = None
) -> Exit:
    """Run `command` to its end. See `Running`."""
    with ExitStack() as cleanup:
        end = Running(command, stdout, stderr, stop, cleanup).wait()
    assert end is not None
    return end


class Running:
    """`command` in a process group of its own, which is killed when it or `cleanup` ends.

    Raises Cancelled once `stop` is set. A process that leaves the group is for the caller to
    contain, normally with a PID namespace.
    """

    def __init__(
        self,
        command: Command,
        stdout: Sink,
        stderr: Sink,
        stop: threading.Event | None,
        cleanup: ExitStack,
    ) -> None:
        self._command, self._stop = command, stop
        self._heed_stop()
        mind = cleanup.enter_context(janitor.minding())
        self.process = process = cleanup.enter_context(_start(command))
        if not command.ends_itself:
            mind(process.pid)
        cleanup.callback(_kill_group, process)
        if command.started:
            command.started(process.pid)
        self._attending = cleanup.enter_context(ExitStack())
        if command.attendant:
            self._attending.enter_context(command.attendant(process))
        self._selector = cleanup.enter_context(selectors.DefaultSelector())
        for stream, sink in ((process.stdout, stdout), (process.stderr, stderr)):
            assert stream is not None
            self._selector.register(stream, selectors.EVENT_READ, sink)
        # Without a pidfd (macOS, old kernels) the exit is noticed by polling.
        self._poll_seconds = 0.005
        with suppress(AttributeError, OSError):
            exit_notice = os.pidfd_open(process.pid)
            cleanup.callback(os.close, exit_notice)
            self._selector.register(exit_notice, selectors.EVENT_READ)
            self._poll_seconds = _POLL_SECONDS

    def wait(self, until: Callable[[], bool] = lambda: False) -> Exit | None:
        """None if `until` came true first. The command then runs on."""
        command, clock, working_at, finished = self._command, Stopwatch(), 0.0, False
        while (cpu_seconds := _reap(self.process)) is None:
            self._heed_stop()
            if until():
                self._drain()
                return None
            if not (finished := command.finished is not None and command.finished()):
                working_at = clock()
            deadline = working_at + command.grace_seconds if finished else command.timeout_seconds
            if clock() >= deadline or (command.overrun and command.overrun()):
                break
            _pump(self._selector, self._poll_seconds)
        killed, duration = cpu_seconds is None, clock()
        self._attending.close()
        _kill_group(self.process)
        status = self.process.wait()
        self._drain()
        return Exit(
            128 - status if status < 0 else status,
            killed and not finished,
            duration,
            lingered=killed and finished,
            cpu_seconds=cpu_seconds or 0.0,
        )

    def _drain(self) -> None:
        # Bounded, because a process outside the group may hold the pipes and keep writing.
        drained_by = time.monotonic() + _DRAIN_SECONDS
        while _pump(self._selector, 0) and time.monotonic() < drained_by:
            pass

    def _heed_stop(self) -> None:
        if self._stop is not None and self._stop.is_set():
            raise Cancelled


def _reap(process: subprocess.Popen[bytes]) -> float | None:
    """The processor time that it used, or None while it runs."""
    try:
        pid, status, usage = os.wait4(process.pid, os.WNOHANG)
    except ChildProcessError:  # An attendant has waited for it.
        return 0.0
    if not pid:
        return None
    process.returncode = os.waitstatus_to_exitcode(status)
    return usage.ru_utime + usage.ru_stime


def _start(command: Command) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            command.argv,
            env=command.env,
            cwd=command.cwd,
            stdin=subprocess.PIPE if command.attendant else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            pass_fds=command.pass_fds,
            start_new_session=True,
        )
    except OSError as error:
        raise SetupError(f"{command.argv[0]}: cannot be started ({error.strerror}).") from error


def _pump(selector: selectors.BaseSelector, timeout: float) -> bool:
    """Pass on what has been written. False when nothing was ready."""
    ready = selector.select(timeout)
    for key, _ in ready:
        if key.data is not None and (chunk := os.read(key.fd, 1 << 16)):
            key.data(chunk)
        else:
            selector.unregister(key.fileobj)
    return bool(ready)


def _kill_group(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
