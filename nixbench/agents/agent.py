"""What an agent is given, and how a program is run as one: confined, logged and attested."""

import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

import msgspec
from msgspec.structs import replace

from nixbench.agents import events, handed_in
from nixbench.agents.clis.base import Translator
from nixbench.agents.isolation.confinement import Confinement
from nixbench.agents.isolation.measuring import Measurer
from nixbench.agents.isolation.sandbox import Sandbox
from nixbench.agents.outcome import AgentOutcome, Attestation, ModelIdentity
from nixbench.agents.output import Output
from nixbench.agents.prices import Pricing
from nixbench.agents.redaction import Redactor
from nixbench.agents.turn import Turn
from nixbench.config import Identity
from nixbench.corpus.model import Task
from nixbench.grading.snapshot import PROMPT_FILE
from nixbench.sandbox.limits import MIB, Limits
from nixbench.sandbox.log import capped_log
from nixbench.sandbox.namespace import SandboxError
from nixbench.sandbox.process import Exit
from nixbench.support.errors import SetupError
from nixbench.support.text import shorten


class Progress(msgspec.Struct, frozen=True):
    """How a call would be recorded, were the harness killed now."""

    outcome: AgentOutcome
    seen_at: str
    """The workspace's path in the agent's view."""
    keys: str
    """The fingerprint of the keys that the agent has."""
    noted_at: float = msgspec.field(default_factory=time.time)


@dataclass(frozen=True)
class Job:
    task: Task
    workspace: Path
    """Holds the starter and the prompt. The folder above it is the call's own."""
    log_path: Path
    stop: threading.Event = field(default_factory=threading.Event)
    """Once it is set, the agent is to give up."""
    note: Callable[[Progress], None] = lambda progress: None
    budget_seconds: float | None = None
    """The time for an open task, which the prompt states."""
    measure: Measurer | None = None
    """For an open task: what the `measure` command does, given a folder and `stop`."""
    spool: Path | None = None
    """Out of the agent's sight: a file for its events, from which a resume learns the ending."""

    def seconds(self, identity: Identity) -> float:
        return self.budget_seconds or identity.agent_timeout_seconds

    @property
    def prompt(self) -> str:
        return (self.workspace / PROMPT_FILE).read_text("utf-8")


class Agent(Protocol):
    """Made by `prepare_agent`. It holds nothing that needs closing."""

    @property
    def identity(self) -> Identity: ...

    @property
    def redactor(self) -> Redactor: ...

    def run(self, job: Job) -> AgentOutcome:
        """Work on `job`, note the outcome, and return it once all its processes are dead.

        Thread-safe. Raises Cancelled, also only then, when `job.stop` is set.
        """


Starter = Callable[[Sandbox], tuple[Sequence[str], Mapping[str, str]]]
"""Readies a sandbox for the program, and gives its arguments and variables."""
Work = Callable[[Identity, Sandbox, Job, Output], Exit]
"""Does a call's work, and prints what happens."""


def program_work(start: Starter) -> Work:
    def work(identity: Identity, box: Sandbox, job: Job, output: Output) -> Exit:
        argv, env = start(box)
        box.spool = job.spool if identity.agent_adapter else None
        is_own = identity.agent_kind != "cli"
        end = box.run(
            argv,
            {**env, **handed_in.invitation(box)} if is_own else env,
            job.seconds(identity),
            output.stdout,
            output.stderr,
            job.stop,
            overrun=output.turn.should_stop,
        )
        if is_own:
            output.close()
            handed_in.collect(box, job.log_path.parent, output)
        return end

    return work


@dataclass(frozen=True)
class ProgramAgent:
    identity: Identity
    redactor: Redactor
    confinement: Confinement
    command: str
    """For the record."""
    work: Work
    translator: Callable[[], Translator] | None
    limits: Limits
    retries: int | None
    priced: Pricing

    def run(self, job: Job) -> AgentOutcome:
        with (
            capped_log(job.log_path, self.limits.log_mib * MIB) as log,
            self.confinement.open(
                job.workspace.parent, job.task.id, job.task.tools, job.measure
            ) as box,
        ):

            def write_log(chunk: bytes) -> None:
                # The call is worth more than its log.
                with suppress(SetupError):
                    log(chunk)

            def note(outcome: AgentOutcome) -> AgentOutcome:
                job.note(Progress(outcome, str(box.view.workspace), self.redactor.fingerprint))
                return outcome

            def follow(event: events.Event | None) -> None:
                seconds = time.monotonic() - started
                if turn.finished:
                    note(self._conclude(box, Exit(0, False, seconds), output, job))
                else:
                    note(self._outcome(box, Exit(-1, False, seconds), turn, "unfinished", None))

            started = time.monotonic()
            turn = Turn(self.translator() if self.translator else None, self.retries, follow)
            output = Output(self.redactor, write_log, turn)
            follow(None)
            try:
                end = self.work(self.identity, box, job, output)
            except SandboxError as error:
                output.stderr(f"{error}\n".encode(errors="replace"))
                failure = self._outcome(box, Exit(1, False, 0), turn, "isolation-error", str(error))
                return note(replace(failure, unanswered=not turn.answered))
            finally:
                output.close()
            turn.read_sessions(box.folder.home)
            return note(self._conclude(box, end, output, job))

    def _conclude(self, box: Sandbox, end: Exit, output: Output, job: Job) -> AgentOutcome:
        turn = output.turn
        ending, detail = turn.conclude(end, box.quiet_seconds)
        if box.disk_full:
            ending, detail = "machine-error", "the disk under the workspace was full"
        elif ending == "timed-out":
            detail = f"stopped after {job.seconds(self.identity):g} s"
        elif ending != "completed" and not detail:
            detail = f"the agent exited with status {end.returncode}{output.last_words()}"
        if box.refusal:
            detail = (
                f"{shorten(self.redactor.line(detail), 300)} ({box.refusal})"
                if detail
                else box.refusal
            )
        outcome = self._outcome(box, end, turn, ending, detail)
        refused_at_once = not (turn.answered or turn.usage.total_tokens or end.timed_out)
        return replace(outcome, unanswered=ending == "provider-error" and refused_at_once)

    def _outcome(
        self, box: Sandbox, end: Exit, turn: Turn, ending: str, detail: str | None
    ) -> AgentOutcome:
        identity, reported = self.identity, tuple(map(self.redactor.line, turn.models))
        attestation, model = None, ModelIdentity("unverified", identity.model_id, reported)
        if adapter := identity.agent_adapter:
            completed = ending == "completed"
            attestation = Attestation(adapter, completed, turn.terminal_event, turn.events)
        if reported or identity.agent_kind in ("cli", "model"):
            model = replace(model, evidence="reported" if reported else "requested")
        return AgentOutcome(
            command=self.command,
            returncode=end.returncode,
            timed_out=ending == "timed-out" or (end.timed_out and not turn.stopped),
            duration_seconds=end.duration_seconds,
            ending=ending,
            detail=detail and self.redactor.line(detail),
            attestation=attestation,
            model=model,
            usage=self.priced(turn.usage),
            preflight=box.preflight,
            refused_destinations=tuple(map(self.redactor.line, box.refused)),
        )
