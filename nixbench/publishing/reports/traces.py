"""One call as text: its steps, its edits and its verdict."""

import json
from collections.abc import Iterator
from pathlib import Path
from textwrap import indent

from nixbench.agents.atif import Step, ToolOutput, Trajectory
from nixbench.publishing.numbers import dollars
from nixbench.studies.records import CHECK_LOG, DIFF_FILE, Try
from nixbench.support.text import counted, shorten

_END_LINES = 12
_LINE_LENGTH = 1000


def trace_text(record: Try, passed: bool, trajectory: Trajectory, folder: Path, full: bool) -> str:
    call, usage = record.agent, record.agent.usage
    result = "passed" if passed else "failed" if record.valid else "not measured"
    lines = [
        f"{record.task_id}, trial {record.trial}: {result}",
        f"Ending: {record.outcome.name}" + (f" ({call.detail})" if call.detail else ""),
        f"Time: {call.duration_seconds:.1f} s",
    ]
    if spent := _spent(usage.input_tokens, usage.output_tokens, usage.cost_usd):
        lines.append(f"Usage: {'at least ' * usage.partial}{spent}")
    for step in trajectory.steps:
        metrics = step.metrics
        used = metrics and _spent(
            metrics.prompt_tokens, metrics.completion_tokens, metrics.cost_usd
        )
        lines += ("", f"{step.step_id}. {step.source}" + (f" ({used})" if used else ""))
        lines += (_quoted(text, margin, full) for margin, text in _parts(step) if text.strip())
    for title, name in (("Edits", DIFF_FILE), ("Verdict", CHECK_LOG)):
        if (file := folder / name).is_file():
            text = file.read_text("utf-8", "replace") or "none"
            lines += ("", title, _quoted(text, "   ", full=True))
    return "\n".join(lines)


def _parts(step: Step) -> Iterator[tuple[str, str]]:
    """Each with its margin."""
    yield "   ~ ", step.reasoning_content or ""
    yield "   ", step.message
    for each in step.actions():
        if isinstance(each, ToolOutput):
            yield "   ! " if each.failed else "   | ", each.content or ""
        elif each.command is None:
            yield "   > ", f"{each.function_name} {json.dumps(each.arguments, ensure_ascii=False)}"
        else:
            yield "   $ ", each.command


def _quoted(text: str, margin: str, full: bool) -> str:
    lines = text.strip("\n").split("\n")
    if not full:
        lines = [shorten(line, _LINE_LENGTH) for line in lines]
        if (excess := len(lines) - 2 * _END_LINES) > 1:
            lines[_END_LINES:-_END_LINES] = [f"[{counted(excess, 'line')} more with --full]"]
    return indent("\n".join(lines), margin, lambda line: True)


def _spent(given: int | None, written: int | None, cost: float | None) -> str:
    counts = ((given, "in"), (written, "out"))
    parts = [f"{counted(count, 'token')} {way}" for count, way in counts if count is not None]
    return ", ".join(parts if cost is None else [*parts, dollars(cost)])
