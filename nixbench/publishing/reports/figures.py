"""A report as a flat list of figures, and that list as CSV."""

import csv
import io
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from nixbench.analysis.report import StudyReport
from nixbench.publishing.reports.outline import one_line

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
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(Figure._fields)
    writer.writerows(map(_cell, figure) for figure in figures(report))
    return output.getvalue()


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
