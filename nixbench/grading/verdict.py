"""What grading one candidate found."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from nixbench.corpus.model import Criterion
from nixbench.toolchain.model import LibKind

InvalidReason = Literal["needs-pinned-lib", "evaluator-error", "setup-error"]
SandboxKind = Literal["bubblewrap", "none"]


class Unmeasurable(Exception):
    """Grading failed for a reason that is not the candidate's doing."""

    def __init__(self, reason: InvalidReason, message: str) -> None:
        super().__init__(message)
        self.reason: InvalidReason = reason


@dataclass(frozen=True, slots=True)
class EvaluatorRun:
    command: str
    returncode: int
    """0 passed, 1 rejected, 2 and up broken."""
    timed_out: bool
    duration_seconds: float


@dataclass(frozen=True)
class Origin:
    """The back end that gave a verdict."""

    backend: str
    derivation: str | None = None
    nix_version: str | None = None


@dataclass(frozen=True, slots=True)
class Verdict:
    task_id: str
    max_score: float
    lib: LibKind
    sandbox: SandboxKind
    scoring: Literal["criteria", "legacy"]
    evaluator: EvaluatorRun
    passed: bool = False
    score: float | None = None
    """None when the measurement is invalid: unscored is not zero."""
    criteria: Mapping[str, bool] = field(default_factory=dict)
    messages: Mapping[str, str] = field(default_factory=dict)
    """For each false criterion, what was expected and what was found."""
    notes: tuple[str, ...] = ()
    """Everything worth telling a person, the messages included."""
    invalid_reason: InvalidReason | None = None
    diagnostics: str = field(default="", compare=False, repr=False)
    """What Nix printed. It quotes the evaluator, so it is private and not part of the JSON."""
    origin: Origin | None = field(default=None, compare=False)
    """None where this process did the grading."""

    @property
    def valid(self) -> bool:
        return self.invalid_reason is None

    def to_json(self) -> dict[str, Any]:
        return {
            "task_id": self.task_id,
            "status": "valid" if self.valid else "invalid",
            "invalid_reason": self.invalid_reason,
            "passed": self.passed,
            "score": self.score,
            "max_score": self.max_score,
            "scoring": self.scoring,
            "criteria": dict(self.criteria),
            "messages": dict(self.messages),
            "notes": list(self.notes),
            "lib": self.lib,
            "sandbox": self.sandbox,
            "evaluator": asdict(self.evaluator),
        }

    @classmethod
    def from_json(cls, document: Mapping[str, Any]) -> "Verdict":
        """The inverse of `to_json`, for a document that meets the `verdict` schema."""
        return cls(
            task_id=document["task_id"],
            max_score=document["max_score"],
            lib=document["lib"],
            sandbox=document["sandbox"],
            scoring=document["scoring"],
            evaluator=EvaluatorRun(**document["evaluator"]),
            passed=document["passed"],
            score=document["score"],
            criteria=document["criteria"],
            messages=document["messages"],
            notes=tuple(document["notes"]),
            invalid_reason=document["invalid_reason"],
        )

    def log(self) -> str:
        """The evaluator's log, free of Nix's diagnostics."""
        lines = [f"{'pass' if met else 'FAIL'}  {name}" for name, met in self.criteria.items()]
        if self.invalid_reason:
            lines.append(f"error: the measurement is invalid ({self.invalid_reason})")
        return "".join(f"{line}\n" for line in [*lines, *self.notes])


def tally(rubric: Sequence[Criterion], criteria: Mapping[str, bool]) -> tuple[bool, float]:
    """Whether every required criterion holds, and the points earned."""
    passed = all(criteria[criterion.id] for criterion in rubric if criterion.required)
    return passed, float(sum(criterion.points for criterion in rubric if criteria[criterion.id]))
