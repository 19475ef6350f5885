"""The one table that decides what a try counts as, and what is done about it."""

from dataclasses import dataclass
from typing import Literal

from nixbench.agents.model import AgentOutcome
from nixbench.grading.verdict import Verdict


@dataclass(frozen=True)
class Outcome:
    name: str
    meaning: str
    retry: Literal["agent", "grading"] | None = None
    """What must be done again: the agent's call, or only the grading of its snapshot."""
    may_pass: bool = False

    @property
    def valid(self) -> bool:
        """Whether it is a measurement. A valid try is scored, and never retried."""
        return self.retry is None


OUTCOMES = {
    outcome.name: outcome
    for outcome in (
        Outcome("completed", "The agent finished, and its snapshot was graded", may_pass=True),
        Outcome("timed-out", "The agent ran out of time, and its snapshot was graded for points"),
        Outcome("process-error", "The agent could not start, crashed or exited non-zero", "agent"),
        Outcome("provider-error", "The model's provider refused or cut a request", "agent"),
        Outcome("missing-attestation", "The adapter saw no event of completion", "agent"),
        Outcome("isolation-error", "The agent's isolation failed its check", "agent"),
        Outcome("unfinished", "The call still runs, or the harness was stopped in it", "agent"),
        Outcome("ungraded", "The harness was stopped before the snapshot was graded", "grading"),
        Outcome("needs-pinned-lib", "The offline lib lacks something that was used", "grading"),
        Outcome("evaluator-error", "The evaluator is broken", "grading"),
        Outcome("setup-error", "Nix or the evaluator's sandbox is broken", "grading"),
    )
}


def classify(agent: AgentOutcome, verdict: Verdict | None) -> Outcome:
    """A fault of the agent's call comes first, since grading again could not mend it."""
    outcome = OUTCOMES[agent.ending]
    if not outcome.valid:
        return outcome
    if verdict is None:
        return OUTCOMES["ungraded"]
    return OUTCOMES[verdict.invalid_reason or agent.ending]
