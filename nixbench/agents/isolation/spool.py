"""A copy of an agent's standard output that outlives the harness.

A harness that is killed may not have read the event that ends the turn. A small shell holds the
pipe open, and appends what is left in it.
"""

import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path

from nixbench.sandbox.limits import MIB
from nixbench.sandbox.process import Command, Sink

_MAX_BYTES = 64 * MIB
_PATIENCE_SECONDS = 5
# It waits for its input to close, as it does however we die. The pipe comes as descriptor 2.
_RESCUE = """exec 3<&2 2>/dev/null; read -r _
while IFS= read -r line || [ -n "$line" ]; do printf '%s\\n' "$line"; done <&3"""


@contextmanager
def spooling(command: Command, stdout: Sink, path: Path) -> Iterator[tuple[Command, Sink]]:
    """Gives what to run, and its sink. The block must end once the command is dead."""

    def copy(chunk: bytes) -> None:
        with suppress(OSError):
            if spool.tell() > _MAX_BYTES:
                spool.truncate(0)
            spool.write(chunk)
        stdout(chunk)

    @contextmanager
    def attend(process: subprocess.Popen[bytes]) -> Iterator[None]:
        with command.attendant(process) if command.attendant else nullcontext():
            rescuer = subprocess.Popen(
                ["/bin/sh", "-c", _RESCUE],
                stdin=subprocess.PIPE,
                stdout=spool,
                stderr=process.stdout,
                env={},
                start_new_session=True,
            )
            cleanup.callback(_dismiss, rescuer)
            yield

    with ExitStack() as cleanup:
        spool = cleanup.enter_context(path.open("ab", buffering=0))
        yield replace(command, attendant=attend), copy


def _dismiss(rescuer: subprocess.Popen[bytes]) -> None:
    with rescuer, suppress(subprocess.TimeoutExpired):
        try:
            rescuer.communicate(timeout=_PATIENCE_SECONDS)
        finally:
            rescuer.kill()
