"""Agents that run in this process: a Python function of the user's, and the two baselines."""

import inspect
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace

from nixbench.agents.agent import Job, Progress
from nixbench.agents.endings import ENDINGS
from nixbench.agents.outcome import AgentOutcome, ModelIdentity, Usage
from nixbench.agents.redaction import Redactor
from nixbench.config import Identity
from nixbench.grading.snapshot import take_snapshot
from nixbench.sandbox.limits import Limits
from nixbench.support.errors import Cancelled, InputError, suggestion
from nixbench.support.scratch import remove_tree, scratch_dir

AgentFunction = Callable[[Job], Usage | None]
"""Edits `job.workspace`, and may say what that cost."""


class CallEnded(Exception):
    """A function raises this to end its call as, for example, `provider-error` or `refused`."""

    def __init__(self, ending: str, detail: str = "", usage: Usage | None = None) -> None:
        known = [name for name, each in ENDINGS.items() if each.cause in ("agent", "provider")]
        if ending not in known:
            raise InputError(f"A call cannot end as '{ending}'.{suggestion(ending, known)}")
        super().__init__(detail or ENDINGS[ending].meaning)
        self.ending, self.usage = ending, usage


@dataclass(frozen=True)
class FunctionAgent:
    identity: Identity
    redactor: Redactor
    name: str
    function: AgentFunction

    def run(self, job: Job) -> AgentOutcome:
        if job.stop.is_set():
            raise Cancelled
        job.log_path.touch()
        started, ending, detail, usage = time.monotonic(), "completed", None, None
        try:
            usage = self.function(job)
        except CallEnded as end:
            ending, detail, usage = end.ending, str(end), end.usage
        except Exception as error:
            ending, detail = "process-error", f"{type(error).__name__}: {error}"
            with job.log_path.open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(self.redactor.text(traceback.format_exc()))
        seconds, limit = time.monotonic() - started, job.seconds(self.identity)
        # A thread cannot be killed, so time is judged afterwards.
        if ending == "completed" and seconds > limit:
            ending, detail = "timed-out", f"returned after more than {limit:g} s"
        outcome = AgentOutcome(
            command=self.name,
            ending=ending,
            returncode=0 if ENDINGS[ending].valid else 1,
            timed_out=ending == "timed-out",
            duration_seconds=seconds,
            detail=detail and self.redactor.line(detail),
            model=ModelIdentity("unverified", self.identity.model_id),
            usage=usage if isinstance(usage, Usage) else Usage(),
        )
        # It may have returned only because it was told to stop.
        if gave_up := job.stop.is_set():
            outcome = replace(outcome, ending="unfinished")
        job.note(Progress(outcome, str(job.workspace), self.redactor.fingerprint))
        if gave_up:
            raise Cancelled
        return outcome


def describe(function: Callable[..., Any]) -> tuple[str, str]:
    """The name and the code of a function, a partial application or a callable object."""
    if isinstance(function, partial):
        name, code = describe(function.func)
        bound = [*enumerate(function.args), *function.keywords.items()]
        return name, code + repr([pair for pair in bound if isinstance(pair[1], str | int | float)])
    defined: Any = function if inspect.isroutine(function) else type(function).__call__
    name = f"{defined.__module__}.{defined.__qualname__}"
    try:
        return name, inspect.getsource(defined)
    except (OSError, TypeError):  # It was typed at a prompt.
        compiled = defined.__code__
        constants = [each for each in compiled.co_consts if not inspect.iscode(each)]
        return name, repr((compiled.co_code, compiled.co_names, constants))


def lay_reference(job: Job) -> None:
    if not (reference := job.task.reference).is_dir():
        raise InputError(f"{reference}: is missing, so the task has no reference solution.")
    with scratch_dir(job.workspace.parent) as scratch:
        merged = take_snapshot([job.workspace, reference], scratch / "merged", Limits(), job.task)
        for entry in merged.path.iterdir():
            remove_tree(job.workspace / entry.name)
            entry.rename(job.workspace / entry.name)
    job.log_path.write_text("Laid the reference over the starter.\n")


def leave_starter(job: Job) -> None:
    job.log_path.write_text("Left the starter as it was.\n")


BASELINES: dict[str, AgentFunction] = {"reference": lay_reference, "starter": leave_starter}
