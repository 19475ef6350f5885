"""A report as JUnit XML: a suite for each tier, and a test case for each task."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from nixbench.analysis.report import StudyReport
from nixbench.analysis.scores import TaskResult
from nixbench.publishing.reports.figures import figures, value_text
from nixbench.publishing.reports.outline import one_line
from nixbench.publishing.reports.summaries import tally_text
from nixbench.support.text import counted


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
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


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
        failed = tally_text(task.failed_criteria) or "none"
        failure.text = one_line(f"Failed criteria: {failed}. Timeouts: {task.timeouts}.")


def _add(parent: Element, tag: str, **attributes: str) -> Element:
    # `one_line` spells out the characters that XML cannot hold.
    return SubElement(parent, tag, {name: one_line(text) for name, text in attributes.items()})
