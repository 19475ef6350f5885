"""What a page shows, whether it came from studies or from an exported site."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from nixbench.analysis.estimates import Estimate


@dataclass(frozen=True)
class Entry:
    """One row of a leaderboard. None is unknown."""

    label: str
    subtitle: str
    badges: tuple[str, ...]
    """Short reasons for caution, such as `legacy`."""
    trials: str
    pass_rate: Estimate
    tier_pass_rates: dict[str, float | None]
    score: float | None
    baseline: float | None
    seconds_per_task: float | None
    timing_environment: str | None
    cost_per_task: float | None
    facts: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    standing: str = ""
    """What a paired test says about this entry and the first."""


@dataclass(frozen=True)
class Criterion:
    id: str
    met: bool
    points: str
    message: str


@dataclass(frozen=True)
class Evidence:
    """One try of one task."""

    trial: int
    status: Literal["passed", "failed", "timed out", "invalid"]
    summary: str
    criteria: tuple[Criterion, ...]
    notes: tuple[str, ...]
    diff: str | None
    log: str | None


@dataclass(frozen=True)
class Cell:
    passes: int
    trials: int
    unmeasured: int
    evidence: tuple[Evidence, ...]
    omitted_tries: int

    @property
    def rate(self) -> float | None:
        return self.passes / self.trials if self.trials else None


@dataclass(frozen=True)
class TaskRow:
    id: str
    name: str
    tier: str
    category: str
    cells: tuple[Cell, ...]
    """One for each entry of the board."""

    @property
    def differs(self) -> bool:
        return len({cell.rate for cell in self.cells} - {None}) > 1


@dataclass(frozen=True)
class Board:
    """Entries that were measured on the same tasks, best first. No ranking spans boards."""

    title: str
    subtitle: str
    entries: tuple[Entry, ...]
    tasks: tuple[TaskRow, ...] = ()
    notices: tuple[str, ...] = ()

    @property
    def has_evidence(self) -> bool:
        return any(cell.evidence for row in self.tasks for cell in row.cells)

    @property
    def tiers(self) -> list[str]:
        """Empty where there is only one, which the overall figure then gives."""
        names = sorted({tier for entry in self.entries for tier in entry.tier_pass_rates})
        return names if len(names) > 1 else []


@dataclass(frozen=True)
class Page:
    title: str
    boards: tuple[Board, ...]


def distinctly_labelled(entries: Sequence[Entry], ids: Sequence[str]) -> tuple[Entry, ...]:
    """Entries that share a label get their id after it."""
    labels = Counter(entry.label for entry in entries)
    return tuple(
        replace(entry, label=f"{entry.label} ({short_id})") if labels[entry.label] > 1 else entry
        for entry, short_id in zip(entries, ids, strict=True)
    )


def rank(pass_rate: float | None, score: float | None) -> tuple[bool, float, float]:
    """A sort key: best first, and those without a score last."""
    return pass_rate is None, -(pass_rate or 0), -(score or 0)
