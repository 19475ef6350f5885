"""The page for an exported site. It shows what the file holds, and reads no study."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from nixbench.analysis.paired import sign_flip_test
from nixbench.publishing.html.view import (
    Board,
    Cell,
    Entry,
    Page,
    TaskRow,
    distinctly_labelled,
    rank,
)
from nixbench.publishing.html.wording import reliability_text, standing_text, subtitle
from nixbench.publishing.publication import MIN_GROUP_OBSERVATIONS, MIN_GROUP_TASKS
from nixbench.publishing.reports.numbers import bounds, percent
from nixbench.publishing.reports.summaries import interval_warnings
from nixbench.publishing.site.model import Row, Site
from nixbench.support.text import counted

_STATUS_NOTICES = {
    "current": (),
    "superseded": ("These results are from an earlier release, or an earlier set of its tasks.",),
    "legacy": (
        "This result has no complete protocol. It is history, and is ranked with no other.",
    ),
}
_HELD_OUT = (
    "The tasks are held out. No result is shown for a single task, or for a group of fewer than "
    f"{MIN_GROUP_TASKS} tasks or {MIN_GROUP_OBSERVATIONS} observations."
)


def page_of_site(site: Site, title: str) -> Page:
    comparable: dict[str, list[Row]] = defaultdict(list)
    for row in sorted(site.rows, key=lambda row: list(_STATUS_NOTICES).index(row.status)):
        comparable[row.task_set_id].append(row)
    return Page(title, tuple(_board(rows) for rows in comparable.values()))


def _board(rows: Sequence[Row]) -> Board:
    ranked = sorted(
        rows,
        key=lambda r: rank(r.overall.macro_pass_rate.mean, r.overall.point_weighted_score.mean),
    )
    first = ranked[0]
    entries = distinctly_labelled(
        [replace(_entry(row), standing=_standing(first, row)) for row in ranked],
        [(row.configuration_id or "")[:8] for row in ranked],
    )
    columns = [
        {task.task_id: Cell(task.passes, row.trial_count, 0, (), 0) for task in row.tasks}
        for row in ranked
    ]
    tasks = counted(first.overall.task_count, "task")
    old = first.protocol == "legacy"
    return Board(
        title="Legacy study" if old else f"{first.corpus_id} {first.corpus_version}",
        subtitle=tasks if old else f"{tasks} · corpus {first.corpus_digest[:12]}",
        entries=entries,
        tasks=tuple(
            TaskRow(t.task_id, t.name, t.tier, t.category, tuple(c[t.task_id] for c in columns))
            for t in sorted(first.tasks, key=lambda task: (task.tier, task.category, task.task_id))
        ),
        notices=(
            *_STATUS_NOTICES[first.status],
            *([_HELD_OUT] if first.visibility == "private" else []),
        ),
    )


def _entry(row: Row) -> Entry:
    setup, overall = row.setup, row.overall
    return Entry(
        label=row.label,
        subtitle=subtitle(setup),
        badges=() if row.status == "current" else (row.status,),
        trials=counted(row.trial_count, "trial"),
        pass_rate=overall.macro_pass_rate,
        tier_pass_rates={
            group.tier: group.figures.macro_pass_rate.mean
            for group in row.groups
            if group.category is None
        },
        score=overall.point_weighted_score.mean,
        baseline=overall.baseline_score,
        seconds_per_task=row.seconds_per_task,
        timing_environment=row.timing_environment_id,
        cost_per_task=row.cost_per_task,
        facts=tuple(_facts(row)),
        warnings=tuple(interval_warnings(overall.macro_pass_rate)),
    )


def _facts(row: Row) -> Iterator[str]:
    setup = row.setup
    yield f"Protocol: {row.protocol}. Schema: {row.study_schema_version}. Scoring: {row.scoring}."
    yield (
        f"Model identity: {setup.model_identity_evidence}. Isolation: {setup.isolation_profile}. "
        f"Network: {setup.network_policy}. Timeout: {setup.agent_timeout_seconds:g} s."
    )
    yield reliability_text(row)
    if row.configuration_id:
        yield f"Configuration {row.configuration_id[:19]}."
    for group in row.groups:
        if group.category:
            rate, tasks = group.figures.macro_pass_rate, counted(group.figures.task_count, "task")
            yield (
                f"{group.category} ({group.tier}, {tasks}): {percent(rate.mean)} passed; "
                f"over trials {bounds(rate.interval)}."
            )


def _standing(leader: Row, row: Row) -> str:
    if row is leader or not row.tasks:
        return ""
    rates = {task.task_id: task.passes / row.trial_count for task in row.tasks}
    test = sign_flip_test([t.passes / leader.trial_count - rates[t.task_id] for t in leader.tasks])
    return standing_text(test.distinguishable, test.p_value)
