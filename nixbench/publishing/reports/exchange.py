"""A report for other programs: every figure as CSV, or JUnit XML with a test case for each task."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from nixbench.analysis.report import StudyReport
from nixbench.analysis.scores import TaskResult
from nixbench.publishing.numbers import tally_text
from nixbench.support.text import counted, one_line

# For each list in a report: its rows' scope, and the fields that name a row.
_LISTS = {
    "tiers": ("tier", ("tier",)),
    "categories": ("category", ("tier", "category")),
    "tasks": ("task", ("task_id",)),
    "timing": ("timing", ("timing_environment_id",)),
}


class Figure(NamedTuple):
    scope: str
    name: str
    metric: str
    """The field's dotted path in the JSON report."""
    value: str | float | None


def figures(report: StudyReport) -> Iterator[Figure]:
    """Everything that the JSON report holds."""
    document = report.to_json()
    lists = {key: document.pop(key) for key in _LISTS}
    yield from (Figure("study", "", *leaf) for leaf in _leaves(document))
    for key, (scope, naming) in _LISTS.items():
        for item in lists[key]:
            name = "/".join(item[field] for field in naming)
            yield from (Figure(scope, name, *leaf) for leaf in _leaves(item))


def value_text(value: str | float | None) -> str:
    """Empty for what is unknown."""
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else one_line(str(value))


def to_csv(report: StudyReport) -> str:
    return csv_text(Figure._fields, figures(report))


def csv_text(header: Iterable[str], rows: Iterable[Iterable[str | float | None]]) -> str:
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(header)
    writer.writerows(map(_cell, row) for row in rows)
    return output.getvalue()


def to_junit(report: StudyReport) -> str:
    root = Element("testsuites", name=one_line(f"NixBench: {report.label}"))
    for group in report.tiers:
        suite = _add(root, "testsuite", name=f"{report.label}: {group.tier} tier")
        for task in report.tasks:
            if task.tier == group.tier:
                _add_task(suite, task)
    if not report.tasks:
        suite = _add(root, "testsuite", name=report.label)
        case = _add(suite, "testcase", classname="nixbench", name="task results")
        _add(case, "skipped", message=" ".join(report.warnings))

    properties = Element("properties")
    root[0].insert(0, properties)
    for scope, name, metric, value in figures(report):
        path = metric if scope == "study" else f"{scope}.{name}.{metric}"
        _add(properties, "property", name=path, value=value_text(value))
    counts = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
    for element in (root, *root):
        for attribute, tag in counts.items():
            element.set(attribute, str(sum(1 for _ in element.iter(tag))))
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def _add_task(suite: Element, task: TaskResult) -> None:
    """A task that lacks a measurement is an error: never a failure, and never left out."""
    case = _add(suite, "testcase", classname=f"{task.tier}.{task.category}", name=task.task_id)
    record = f"passed {task.passes} of {counted(task.trials, 'complete trial')}"
    if task.unmeasured:
        missing = counted(task.unmeasured, "trial")
        _add(case, "error", type="unmeasured", message=f"not measured in {missing}; {record}")
    elif not task.trials:
        _add(case, "skipped", message="measured, but in no complete trial")
    elif task.passes < task.trials:
        failure = _add(case, "failure", type="not-passed", message=record)
        failed, early = (
            tally_text(each) or "none" for each in (task.failed_criteria, task.endings)
        )
        failure.text = one_line(f"Failed criteria: {failed}. Ended early: {early}.")


def _add(parent: Element, tag: str, **attributes: str) -> Element:
    # `one_line` spells out the characters that XML cannot hold.
    return SubElement(parent, tag, {name: one_line(text) for name, text in attributes.items()})


def _cell(value: str | float | None) -> str:
    text = value_text(value)
    if not isinstance(value, str):
        return text
    # A spreadsheet runs a cell that starts with one of these, and may split cells at semicolons.
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(("=", "+", "-", "@")) else part
        for part in text.split(";")
    )


def _leaves(fields: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in fields.items():
        if isinstance(value, list):
            value = {
                str(item["k"] if key == "pass_at_k" else index): item
                for index, item in enumerate(value)
            }
        if isinstance(value, dict):
            yield from _leaves(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
