"""Where an agent's output goes."""

from contextlib import suppress

from nixbench.agents.events import EventStream, Runaway
from nixbench.agents.redaction import RedactedStream, Redactor
from nixbench.sandbox.process import Sink


class Output:
    """Takes a program's two streams to the log, and to the adapter."""

    def __init__(self, redactor: Redactor, log: Sink, events: EventStream | None) -> None:
        self.events = events
        self._log = log
        self._tail = b""
        self._stdout = RedactedStream(redactor, log)
        self._stderr = RedactedStream(redactor, self._complain)

    def stdout(self, chunk: bytes) -> None:
        self._stdout(chunk)
        if self.events:
            self.events.stdout(chunk)

    def stderr(self, chunk: bytes) -> None:
        self._stderr(chunk)
        if self.events and self.events.stderr:
            self.events.stderr(chunk)

    def close(self) -> None:
        self._stdout.close()
        self._stderr.close()
        if self.events:
            with suppress(Runaway):
                self.events.stdout(b"\n")

    def last_words(self) -> str:
        lines = self._tail.decode(errors="replace").strip().splitlines()[-3:]
        return f": {' '.join(lines)}" if lines else ""

    def _complain(self, redacted: bytes) -> None:
        self._tail = (self._tail + redacted)[-400:]
        self._log(redacted)
