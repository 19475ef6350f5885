"""From studies to the row of a leaderboard."""

from collections.abc import Sequence

from msgspec.structs import replace

from nixbench.analysis.report import StudyReport, report_study
from nixbench.analysis.scores import Scores
from nixbench.publishing.publication import big_enough
from nixbench.publishing.releases.manifest import Release
from nixbench.publishing.site.model import Figures, OpenFigures, Row, RowGroup, RowSetup, TaskTally
from nixbench.studies.derive import build_study
from nixbench.studies.records import Study, Try
from nixbench.support.digests import json_digest
from nixbench.support.errors import InputError
from nixbench.support.text import printable


def row_of(study: Study, report: StudyReport) -> Row:
    """With every group and task. Those below leave out what may not be published."""
    metadata, protocol, corpus = study.metadata, study.metadata.protocol, study.metadata.corpus
    rubrics = [task.criteria for task in metadata.plan.tasks]
    contents = sorted((task.id, task.digest) for task in metadata.plan.tasks if task.digest)
    timed = report.seconds_per_task is not None
    return Row.of(
        report,
        status="current" if contents else "legacy",
        protocol="legacy" if report.legacy else "complete" if protocol.complete else "incomplete",
        study_schema_version=study.schema_version,
        scoring="criteria" if rubrics and all(rubrics) else "legacy",
        **{name: printable(getattr(metadata.display, name)) for name in ("series", "marker")},
        label=printable(metadata.label),
        corpus_id=corpus.id,
        corpus_version=corpus.version,
        corpus_digest=corpus.digest,
        visibility=corpus.visibility,
        task_set_id=json_digest(contents or study.id),
        study_ids=(study.id,),
        setup=RowSetup.of(protocol, agent_version=protocol.harness_version),
        overall=_figures(report),
        groups=tuple(RowGroup.of(g, figures=_figures(g)) for g in report.tiers + report.categories),
        tasks=tuple(map(TaskTally.of, report.tasks)),
        timeout_rate=report.reliability.timeout_rate,
        invalid_measurement_rate=report.reliability.invalid_measurement_rate,
        timing_environment_id=report.timing[0].timing_environment_id if timed else None,
        cost_per_task=report.usage.cost_usd.per_task,
        open=report.open and OpenFigures.of(report.open),
        offline_lib=protocol.lib == "offline",
    )


def pooled_row(studies: Sequence[Study], release: Release | None) -> Row:
    """`studies` have one configuration and the same tasks. Without a release it is unofficial.

    With one, they have passed the publication check. Without one, their corpus is public.
    """
    pooled, study_ids = _pool(studies), tuple(sorted({study.id for study in studies}))
    row = replace(row_of(pooled, report_study(pooled)), study_ids=study_ids)
    if release is None:
        return replace(row, status="unofficial")
    if release.private:
        tiers = _showable([group for group in row.groups if group.category is None], row)
        parts = ([g for g in row.groups if g.category and g.tier == tier.tier] for tier in tiers)
        categories = [group for part in parts for group in _showable(part, row)]
        row = replace(row, groups=(*tiers, *categories), tasks=())
    return replace(row, task_set_id=release.task_set_id(pooled.metadata.plan.is_open))


def legacy_row(study: Study) -> Row:
    """It shares its board with no other."""
    row, alone = row_of(study, report_study(study)), json_digest(study.id)
    return replace(row, status="legacy", task_set_id=alone, groups=(), tasks=())


def _pool(studies: Sequence[Study]) -> Study:
    """One study of all their trials, each once, under the newest label."""
    ordered = sorted(studies, key=lambda study: study.id)
    trials: dict[frozenset[str], Sequence[Try]] = {}
    seen: set[str] = set()
    for study in ordered:
        for attempt in study.attempts:
            calls = frozenset(observation.record.call_id for observation in attempt.observations)
            if calls not in trials and calls & seen:
                raise InputError(
                    f"{study.path}: trial {attempt.number} shares some of its agent calls with a "
                    "trial of another study. Name the studies to export, without one of the two."
                )
            trials[calls] = attempt.tries
            seen |= calls
    newest = max((s.metadata for s in reversed(ordered)), key=lambda m: bool(m.display.label))
    return build_study(
        replace(newest, plan=replace(newest.plan, trials=len(trials), shard=None)),
        [replace(t, trial=n) for n, tries in enumerate(trials.values(), 1) for t in tries],
    )


def _showable(parts: Sequence[RowGroup], row: Row) -> list[RowGroup]:
    """The whole less the shown parts gives the rest away, so the rest must be big enough too."""
    shown = sorted(parts, key=lambda group: -group.figures.task_count)
    hidden = 0
    while shown and not big_enough(hidden or shown[-1].figures.task_count, row.trial_count):
        hidden += shown.pop().figures.task_count
    return [g for g in parts if g in shown and big_enough(g.figures.task_count, row.trial_count)]


def _figures(scores: Scores) -> Figures:
    starters = scores.baseline.point_weighted_score if scores.baseline else None
    return Figures.of(
        scores, observation_count=scores.valid_observation_count, baseline_score=starters
    )
