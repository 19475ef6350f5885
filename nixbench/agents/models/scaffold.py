"""How a model is run as an agent: from this process, with its events as the log."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Union

import msgspec

from nixbench.agents import events as ev
from nixbench.agents.agent import Job
from nixbench.agents.clis.base import Translator
from nixbench.agents.functions import CallEnded
from nixbench.agents.isolation.sandbox import Sandbox
from nixbench.agents.models.chat import Chat, Server
from nixbench.agents.output import Output
from nixbench.config import Identity
from nixbench.sandbox.process import Exit

_START_SECONDS = 120
_ANY_EVENT: Any = Union[tuple(ev.Event.__subclasses__())]  # noqa: UP007


@dataclass(frozen=True)
class Sitting:
    """All that a scaffold has for one call."""

    chat: Chat
    box: Sandbox
    job: Job
    wrapper: str | None
    identity: Identity


@dataclass(frozen=True)
class Scaffold:
    instructions: str
    tool_policy: str
    work: Callable[[Sitting], None]
    """Returns if the turn is complete, and otherwise raises CallEnded."""
    revision: int
    """Raise it when a change can alter a result, so that older calls are not reused."""


class OwnEvents(Translator):
    def event(self, document: dict[str, Any]) -> Iterator[ev.Event]:
        with suppress(msgspec.ValidationError, UnicodeError):
            yield msgspec.convert(document, _ANY_EVENT)


@dataclass(frozen=True)
class ModelWork:
    scaffold: Scaffold
    server: Server
    wrapper: str | None

    def __call__(self, identity: Identity, box: Sandbox, job: Job, output: Output) -> Exit:
        def emit(event: ev.Event) -> None:
            output.stdout(json.dumps(msgspec.to_builtins(event)).encode() + b"\n")

        # A sandbox that cannot start is found before anything is paid for.
        box.run(["/bin/sh", "-c", ":"], {}, _START_SECONDS, output.stderr, output.stderr, job.stop)
        started = time.monotonic()
        chat = Chat(self.server, job.seconds(identity), job.stop, emit)
        try:
            self.scaffold.work(Sitting(chat, box, job, self.wrapper, identity))
            ending, detail = "completed", None
        except CallEnded as end:
            ending, detail = end.ending, str(end)
        except OSError as error:
            ending, detail = "machine-error", str(error)
        emit(ev.TurnEnd(ending, "TurnEnd", detail))
        return Exit(0, False, time.monotonic() - started)
