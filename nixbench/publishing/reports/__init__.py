"""Reports as text. Whatever a label, a task or an agent supplied stays text in every format."""

import json

from nixbench.analysis.comparison import Comparison
from nixbench.analysis.report import StudyReport
from nixbench.publishing.reports.comparisons import outline_comparison
from nixbench.publishing.reports.figures import to_csv
from nixbench.publishing.reports.junit import to_junit
from nixbench.publishing.reports.outline import Outline, to_markdown, to_terminal
from nixbench.publishing.reports.summaries import outline_report

__all__ = ["render_comparison", "render_report"]


def render_report(report: StudyReport, form: str, terminal: bool = False) -> str:
    """`form` is table, json, markdown, csv or junit. `terminal` styles a table and fits it in."""
    match form:
        case "json":
            return _json(report.to_json())
        case "csv":
            return to_csv(report)
        case "junit":
            return to_junit(report)
    return _prose(outline_report(report), form, terminal)


def render_comparison(comparison: Comparison, form: str, terminal: bool = False) -> str:
    """`form` is table, json or markdown."""
    if form == "json":
        return _json(comparison.to_json())
    return _prose(outline_comparison(comparison), form, terminal)


def _prose(outline: Outline, form: str, terminal: bool) -> str:
    match form:
        case "table":
            return to_terminal(outline, terminal)
        case "markdown":
            return to_markdown(outline)
    raise ValueError(f"there is no format '{form}'")


def _json(document: object) -> str:
    return json.dumps(document, indent=2, allow_nan=False) + "\n"
