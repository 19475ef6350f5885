"""A program that runs its arguments, and leaves none of their processes alive.

It ends them when the first one exits or when its own standard input closes, as it does however
the harness dies. It imports little, because there is one for each running agent.
"""

import os
import select
import signal
import sys

_PR_SET_CHILD_SUBREAPER = 36


def main(argv: list[str]) -> int:
    if sys.platform == "linux":
        import ctypes

        # Orphans become our children, whatever session they move to.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    signals, notify = os.pipe()
    os.set_blocking(notify, False)
    signal.set_wakeup_fd(notify, warn_on_full_buffer=False)
    for number in (signal.SIGCHLD, signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda *_: None)
    leader = os.posix_spawn(
        argv[0],
        argv,
        os.environ,
        file_actions=[(os.POSIX_SPAWN_OPEN, 0, os.devnull, os.O_RDONLY, 0)],
        setsid=True,
        setsigdef=(signal.SIGPIPE, signal.SIGXFSZ),
    )
    try:
        while 0 not in select.select([0, signals], [], [])[0]:
            os.read(signals, 4096)
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                if ended[0] == leader:
                    status = os.waitstatus_to_exitcode(ended[1])
                    return 128 - status if status < 0 else status
        return 128 + signal.SIGKILL
    finally:
        _kill(-leader)
        _kill_children()


def _kill_children() -> None:
    """A dead child leaves its own children to us, so this goes on until there are none."""
    while True:
        try:
            if os.waitpid(-1, os.WNOHANG)[0]:
                continue
            if killed := [child for child in _children() if _kill(child)]:
                os.waitpid(killed[0], 0)
            else:
                select.select([], [], [], 0.01)
        except ChildProcessError:
            return


def _children() -> list[int]:
    children = []
    for name in filter(str.isdecimal, os.listdir("/proc") if sys.platform == "linux" else ()):
        try:
            with open(f"/proc/{name}/stat", "rb") as stream:
                parent, group = stream.read().rpartition(b")")[2].split()[1:3]
        except (OSError, ValueError):
            continue
        if int(parent) == os.getpid():
            # Killing the group also catches a child that forks faster than we can look.
            if int(group) != os.getpgrp():
                _kill(-int(group))
            children.append(int(name))
    return children


def _kill(target: int) -> bool:
    try:
        os.kill(target, signal.SIGKILL)
    except OSError:
        return False
    return True


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
