"""Laying out score against time, and score against cost."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from nixbench.publishing.html.view import Board, Entry
from nixbench.publishing.reports.numbers import Format, dollars, percent, seconds

_TICKS = 4


@dataclass(frozen=True)
class Point:
    number: int
    """The entry's place on the board."""
    label: str
    x: float
    y: float
    """Shares of the plot's width and height."""
    reading: str


@dataclass(frozen=True)
class Chart:
    title: str
    axis: str
    ticks: tuple[tuple[float, str], ...]
    points: tuple[Point, ...]
    baseline: float | None
    note: str


def charts(board: Board) -> list[Chart]:
    """One for each timing environment, since their durations do not compare; then one of cost."""
    scored = {n: entry for n, entry in enumerate(board.entries, 1) if entry.score is not None}
    if not scored:
        return []
    times: dict[str | None, dict[int, float]] = defaultdict(dict)
    costs = {}
    for number, entry in scored.items():
        if entry.seconds_per_task is not None:
            times[entry.timing_environment][number] = entry.seconds_per_task
        if entry.cost_per_task is not None:
            costs[number] = entry.cost_per_task
    untimed = _unplotted("No single time", scored.keys() - {n for t in times.values() for n in t})
    found = [
        _chart(
            "Score against time",
            "Agent time per task" + (f", in timing environment {name}" if len(times) > 1 else ""),
            values,
            scored,
            seconds,
            untimed,
        )
        for name, values in (times or {None: {}}).items()
    ]
    unpriced = (
        _unplotted("Cost unknown", scored.keys() - costs.keys())
        if costs
        else "No agent here reported its cost. Unknown is not zero, so nothing is plotted."
    )
    return [*found, _chart("Score against cost", "Cost per task", costs, scored, dollars, unpriced)]


def _chart(
    title: str,
    axis: str,
    values: dict[int, float],
    entries: dict[int, Entry],
    show: Format,
    note: str,
) -> Chart:
    ticks = _round_ticks(max(values.values(), default=0))
    baselines = {entry.baseline for entry in entries.values()}
    return Chart(
        title=title,
        axis=axis,
        ticks=tuple((tick / ticks[-1], _tick_text(tick, show)) for tick in ticks),
        points=tuple(
            Point(
                number=number,
                label=entries[number].label,
                x=value / ticks[-1],
                y=entries[number].score or 0,
                reading=f"{percent(entries[number].score)}, {show(value)}",
            )
            for number, value in values.items()
        ),
        baseline=baselines.pop() if len(baselines) == 1 else None,
        note=note,
    )


def _round_ticks(largest: float) -> Sequence[float]:
    """From zero to just past `largest`, in steps of 1, 2 or 5 times a power of ten."""
    reach = max(largest * 1.05, 1e-3) if largest else 1
    power = 10 ** math.floor(math.log10(reach / _TICKS))
    step = next(power * m for m in (1, 2, 5, 10) if power * m * (_TICKS + 1) >= reach)
    return [step * index for index in range(math.ceil(reach / step) + 1)]


def _tick_text(tick: float, show: Format) -> str:
    return f"${tick:,.6g}" if show is dollars else f"{tick:,.6g} s"


def _unplotted(reason: str, numbers: set[int]) -> str:
    listed = ", ".join(map(str, sorted(numbers)))
    return f"{reason}, so not plotted: no. {listed}." if numbers else ""
