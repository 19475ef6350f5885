"""Where an agent's output goes."""

from nixbench.agents.redaction import RedactedStream, Redactor
from nixbench.agents.turn import Turn
from nixbench.sandbox.process import Sink


class Output:
    """Takes a program's two streams to the log, and to the turn."""

    def __init__(self, redactor: Redactor, log: Sink, turn: Turn) -> None:
        self.turn, self.redactor = turn, redactor
        self._log = log
        self._tail = b""
        self._stdout = RedactedStream(redactor, log)
        self._stderr = RedactedStream(redactor, self._complain)

    def stdout(self, chunk: bytes) -> None:
        self._stdout(chunk)
        self.turn.stdout(chunk)

    def stderr(self, chunk: bytes) -> None:
        self._stderr(chunk)
        self.turn.stderr(chunk)

    def close(self) -> None:
        self._stdout.close()
        self._stderr.close()
        self.turn.stdout(b"\n")

    def last_words(self) -> str:
        lines = self._tail.decode(errors="replace").strip().splitlines()[-3:]
        return f": {' '.join(lines)}" if lines else ""

    def _complain(self, redacted: bytes) -> None:
        self._tail = (self._tail + redacted)[-400:]
        self._log(redacted)
