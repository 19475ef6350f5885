"""What a person is told about a study, and in which order."""

from collections.abc import Iterator, Mapping, Sequence

from nixbench.analysis.estimates import RESAMPLES, RESAMPLING_SEED, Estimate
from nixbench.analysis.ledger import Spending
from nixbench.analysis.report import StudyReport
from nixbench.analysis.scores import Group, Scores
from nixbench.publishing.reports.numbers import (
    ABSENT,
    UNKNOWN,
    Format,
    amount,
    bounds,
    dollars,
    method,
    percent,
    seconds,
    span,
)
from nixbench.publishing.reports.outline import Outline, Section
from nixbench.support.text import counted


def outline_report(report: StudyReport) -> Outline:
    apart = report.tiers if len(report.tiers) > 1 else ()
    sections = [
        _excluded(report),
        _scores("Scores, both tiers" if apart else "Scores", report.overall),
        *(_scores(f"Scores, {group.tier} tier", group.scores) for group in apart),
        _repeats(report.overall, apart),
        _categories(report.categories),
        *(_tasks(report, group.tier) for group in report.tiers),
        _reliability(report),
        _timing(report),
        _usage(report),
        Section("Methods", notes=_methods(report.overall.macro_pass_rate)),
    ]
    return Outline(
        title=f"NixBench report: {report.label}",
        summary=list(describe_study(report)),
        warnings=report.warnings,
        sections=[section for section in sections if section.rows or section.notes],
    )


def describe_study(report: StudyReport) -> Iterator[str]:
    setup, corpus, overall = report.configuration, report.corpus, report.overall
    yield (
        f"{report.trial_count:,} of {counted(report.planned_trials, 'trial')} complete, "
        f"{counted(overall.task_count, 'task')}, "
        f"{counted(overall.valid_observation_count, 'valid observation')}."
    )
    model = f"{setup.model_id} ({setup.model_identity_evidence})" if setup.model_id else None
    facts = {
        "Agent": " ".join(filter(None, (setup.agent, setup.agent_version))),
        "model": model,
        "reported as": ", ".join(setup.reported_models),
        "effort": setup.effort,
        "timeout": f"{setup.agent_timeout_seconds:g} s",
        "isolation": setup.isolation_profile,
        "network": setup.network_policy,
        "protocol": "complete" if report.protocol_complete else "incomplete",
    }
    yield ", ".join(f"{name} {value}" for name, value in facts.items() if value) + "."
    if report.configuration_id is None:
        yield f"Legacy study {report.study_id}."
    else:
        yield f"Study {report.study_id}, corpus {corpus.id} {corpus.version}, {setup.lib} lib."
        yield f"Configuration {report.configuration_id}."


def interval_warnings(*estimates: Estimate | None) -> list[str]:
    """Each once."""
    intervals = [i for e in estimates if e for i in (e.interval, e.resampling) if i]
    return list(dict.fromkeys(warning for interval in intervals for warning in interval.warnings))


def tally_text(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} ({count:,})" for name, count in counts.items())


def _scores(title: str, scores: Scores) -> Section:
    metrics = {
        "Macro pass rate": scores.macro_pass_rate,
        "Macro task score": scores.macro_task_score,
        "Point-weighted score": scores.point_weighted_score,
    }
    rows = [
        (
            name,
            percent(e.mean),
            bounds(e.interval),
            bounds(e.resampling),
            span(e.min, e.max),
            percent(e.standard_deviation),
        )
        for name, e in metrics.items()
        if e and e.n
    ]
    if not rows:
        return Section(title, notes=["No trial is complete, so there is no score."])
    baseline = scores.baseline
    notes = [
        f"Earned {amount(scores.earned_points)} of {amount(scores.available_points)} points "
        f"on {counted(scores.task_count, 'task')}.",
        f"Doing nothing scores {percent(baseline.macro_task_score)} macro "
        f"and {percent(baseline.point_weighted_score)} point-weighted."
        if baseline
        else "What doing nothing scores was not measured.",
        *(f"warning: {warning}" for warning in interval_warnings(*metrics.values())),
    ]
    header = ("", "Mean", "95% over trials", "95% resampled", "Range", "SD")
    return Section(title, header, rows, notes)


def _excluded(report: StudyReport) -> Section:
    return Section(
        "Incomplete trials, which have no score",
        ("Trial", "Status", "Measured", "Passed so far", "Reasons"),
        [
            (
                str(trial.trial),
                trial.status,
                f"{trial.measured} of {trial.task_count}",
                f"{trial.passed} of {trial.task_count}",
                ", ".join(trial.reasons),
            )
            for trial in report.reliability.excluded_trials
        ],
    )


def _repeats(overall: Scores, tiers: Sequence[Group]) -> Section:
    columns = {f", {group.tier}": group.scores for group in tiers} or {"": overall}
    header = ["k", *(f"{name}{tier}" for tier in columns for name in ("pass@k", "pass^k"))]
    rows = [
        [str(row[0].k), *(percent(x) for at in row for x in (at.any_passes, at.all_pass))]
        for row in zip(*(scores.pass_at_k for scores in columns.values()), strict=True)
    ]
    title = "Passes in at least one of k tries (pass@k), and in all of them (pass^k)"
    return Section(title, header, rows if len(rows) > 1 else ())


def _categories(groups: Sequence[Group]) -> Section:
    rows = [
        (
            group.tier,
            group.category or "",
            str(scores.task_count),
            percent(scores.macro_pass_rate.mean),
            bounds(scores.macro_pass_rate.resampling),
            percent(scores.macro_task_score.mean if scores.macro_task_score else None),
            percent(scores.baseline.macro_task_score if scores.baseline else None),
        )
        for group in groups
        if (scores := group.scores).valid_observation_count
    ]
    header = ("Tier", "Category", "Tasks", "Pass rate", "95% resampled", "Score", "Do nothing")
    return Section("Categories", header, rows)


def _tasks(report: StudyReport, tier: str) -> Section:
    rows = [
        (
            task.task_id,
            f"{task.passes}/{task.trials}"
            + (f", {task.unmeasured} unmeasured" if task.unmeasured else ""),
            percent(task.mean_score),
            percent(task.baseline_score),
            tally_text(
                task.failed_criteria | ({"timeout": task.timeouts} if task.timeouts else {})
            ),
        )
        for task in report.tasks
        if task.tier == tier and task.trials
    ]
    return Section(f"Tasks, {tier} tier", ("Task", "Passed", "Score", "Do nothing", "Failed"), rows)


def _reliability(report: StudyReport) -> Section:
    found = report.reliability
    rows = [
        ("Timeouts", percent(found.timeout_rate), f"{found.timeouts:,}", ""),
        (
            "Invalid measurements",
            percent(found.invalid_measurement_rate),
            f"{found.invalid_measurements:,} of {found.tries:,}" if found.tries else ABSENT,
            tally_text(found.invalid_reasons),
        ),
        (
            "Incomplete attempts",
            percent(found.incomplete_attempt_rate),
            f"{found.incomplete_attempts:,} of {found.attempts:,}" if found.attempts else ABSENT,
            tally_text(found.exclusion_reasons),
        ),
    ]
    classes = report.failure_classes
    notes = [f"Failure classes: {tally_text(classes)}."] if classes else []
    return Section("Failures and exclusions", ("", "Rate", "Count", "Reasons"), rows, notes)


def _timing(report: StudyReport) -> Section:
    rows = [
        (
            timing.timing_environment_id,
            seconds(timing.agent_seconds),
            seconds((per_task := timing.agent_seconds_per_task).mean),
            bounds(per_task.interval, seconds),
            span(per_task.min, per_task.max, seconds),
            seconds(per_task.standard_deviation),
        )
        for timing in report.timing
    ]
    header = ("Timing environment", "Total", "Per task", "95% over trials", "Range", "SD")
    split = any(timing.agent_seconds_per_task.n == 0 for timing in report.timing)
    notes = ["A trial that spans environments gives no time per task."] if split else []
    warnings = interval_warnings(*(t.agent_seconds_per_task for t in report.timing))
    notes += (f"warning: {warning}" for warning in warnings if not split)
    return Section("Agent time", header, rows, notes)


def _usage(report: StudyReport) -> Section:
    usage = report.usage

    def row(name: str, spent: Spending, show: Format) -> tuple[str, ...]:
        total = show(spent.total)
        if spent.total is None and spent.known_calls:
            total = f"{UNKNOWN}; at least {show(spent.known_total)}"
        return name, total, show(spent.per_task), f"{spent.known_calls:,} of {usage.agent_calls:,}"

    spent = (usage.cost_usd, usage.input_tokens, usage.cached_input_tokens, usage.output_tokens)
    if not any(each.known_calls for each in spent):
        return Section("Usage", notes=["Cost and tokens are unknown: the agent reported none."])
    rows = [
        row("Cost", usage.cost_usd, dollars),
        row("Input tokens", usage.input_tokens, amount),
        row("of which cached", usage.cached_input_tokens, amount),
        row("Output tokens", usage.output_tokens, amount),
    ]
    return Section("Usage", ("", "Total", "Per scored task", "Calls that reported it"), rows)


def _methods(example: Estimate) -> list[str]:
    notes = [f"Over trials: {method(example.interval)} It shows how repeatable a figure is."]
    if example.resampling:
        notes.append(
            f"Resampled: {method(example.resampling)} {RESAMPLES:,} draws, seed "
            f"{RESAMPLING_SEED}. It shows how much a figure depends on the choice of tasks."
        )
    return [*notes, "Neither says which of two agents is better: use `nixbench compare`."]
