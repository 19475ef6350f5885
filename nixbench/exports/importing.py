"""Making a study of calls that another framework made. Their work is graded again, here."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from nixbench.agents.atif import TRAJECTORY_FILE, Trajectory
from nixbench.agents.outcome import AgentOutcome, ModelIdentity, Usage
from nixbench.agents.protocols import controlled_limits
from nixbench.agents.redaction import Redactor
from nixbench.config import DEFAULT_TIMEOUT_SECONDS, Identity
from nixbench.corpus.model import Task
from nixbench.exports.questions import Question, usual_seconds
from nixbench.grading.snapshot import take_snapshot
from nixbench.studies.loading import study_file
from nixbench.studies.planning import new_metadata, plan_tasks
from nixbench.studies.records import AGENT_LOG, SNAPSHOT_DIR, Display, Metadata, Plan, Study, Try
from nixbench.studies.running import artefacts, readiness
from nixbench.studies.running.inheritance import discard_runs
from nixbench.studies.running.venue import Venue
from nixbench.studies.store import create_store, run_id
from nixbench.studies.timing import TimingEnvironment, hash_host
from nixbench.support.digests import json_digest, text_digest
from nixbench.support.errors import InputError
from nixbench.support.files import write_json
from nixbench.support.scratch import remove_tree, scratch_dir
from nixbench.support.text import printable

_UNKNOWN = "unknown"


@dataclass(frozen=True, kw_only=True)
class ForeignCall:
    key: str
    """Names it in its framework, so that a call that is imported twice is counted once."""
    task_id: str
    trial: int
    started_at: str
    seconds: float
    ending: str
    detail: str | None
    usage: Usage
    question: Question | None
    lay: Callable[[Task, Path], Path] | None
    """Writes the workspace somewhere in a scratch folder. None where it was not kept."""
    passed: bool | None
    """What the framework was told."""
    trajectory: Callable[[], Trajectory | None]


@dataclass(frozen=True, kw_only=True)
class ForeignRun:
    """The calls of one agent."""

    framework: str
    path: Path
    agent: str
    version: str | None
    model: str | None
    effort: str | None
    settings: object
    """JSON of all else that can change a result. Only its digest is kept."""
    task_ids: Sequence[str]
    trials: int
    calls: Sequence[ForeignCall]


def import_run(run: ForeignRun, venue: Venue, jobs: int, label: str = "") -> Study:
    """The study is written whole or not at all."""
    questions = [call.question for call in run.calls if call.question]
    tasks = _tasks(run, questions, venue)
    readiness.gradable(list(tasks.values()), tasks, venue)
    seed = max(task.seed for task in tasks.values())
    plan = Plan(plan_tasks(list(tasks.values())), run.trials, seed=seed or None)
    plan = readiness.with_starter_scores(plan, venue, keep_going=True)
    identity = _identity(run, tasks, questions, venue)
    # Nothing is known of the machine, so durations compare only within this run.
    host = hash_host(min(call.key for call in run.calls))
    machine = TimingEnvironment(host, run.framework, _UNKNOWN, _UNKNOWN, 0, 0)
    metadata = new_metadata(venue.corpus, identity, plan, Display(label))
    metadata = replace(metadata, timing_environments={machine.id: machine})
    results_dir = venue.results_dir.resolve()
    path = study_file(results_dir, metadata.study_id)
    with ExitStack() as undo:
        undo.callback(remove_tree, path.parent)
        undo.callback(discard_runs, metadata, results_dir)
        tries = [_keep(call, tasks[call.task_id], metadata, venue) for call in run.calls]
        folders = [results_dir / str(record.artefacts) for record in tries]
        gradable = [n for n, record in enumerate(tries) if record.agent.measurable]
        batch = [
            (tasks[tries[n].task_id], artefacts.stored_snapshot(folders[n], tries[n]))
            for n in gradable
        ]
        verdicts = venue.grader.grade_many(batch, jobs, venue.stop)
        for n, verdict in zip(gradable, verdicts, strict=True):
            tries[n], call = artefacts.with_verdict(tries[n], verdict), run.calls[n]
            if verdict.valid and call.passed not in (None, verdict.passed):
                venue.observer.note(
                    f"warning: {call.task_id}, trial {call.trial}, "
                    f"{'passes' if verdict.passed else 'fails'} here, unlike in {run.framework}."
                )
        for folder, record in zip(folders, tries, strict=True):
            artefacts.write_result(folder, metadata, record)
        with create_store(path, metadata, tries) as store:
            undo.pop_all()
            return store.study()


def _tasks(run: ForeignRun, questions: Sequence[Question], venue: Venue) -> dict[str, Task]:
    tasks = {task_id: venue.corpus.task(task_id) for task_id in sorted(run.task_ids)}
    today = {task_id: Question.of(task).digest for task_id, task in tasks.items()}
    if changed := sorted({q.task_id for q in questions if q.digest != today.get(q.task_id)}):
        raise InputError(
            f"{run.path}: the agent had another prompt or starter for {', '.join(changed)}. "
            "Give --corpus-root the corpus that it ran on."
        )
    seeds = {q.seed for q in questions if tasks[q.task_id].measure}
    if len(seeds) > 1:
        raise InputError(f"{run.path}: mixes the seeds {sorted(seeds)}. Run each seed on its own.")
    return {task_id: task.seeded(max(seeds, default=0)) for task_id, task in tasks.items()}


def _identity(
    run: ForeignRun, tasks: dict[str, Task], questions: Sequence[Question], venue: Venue
) -> Identity:
    timed = [(tasks[q.task_id], q.seconds or 1e9) for q in questions]
    unusual = [(task, seconds) for task, seconds in timed if seconds != usual_seconds(task)]
    open_seeds = [task.seed for task in tasks.values() if task.measure]
    identity = Identity.unattested(
        agent=printable(f"{run.framework}/{run.agent}"),
        agent_kind="imported",
        harness_version=run.version and printable(run.version),
        model_id=run.model and printable(run.model),
        effort=run.effort and printable(run.effort),
        tool_policy="unspecified",
        isolation_profile=run.framework,
        agent_timeout_seconds=max((s for _, s in unusual), default=DEFAULT_TIMEOUT_SECONDS),
        wrapper_prompt_sha256=text_digest(""),
        agent_command_sha256=json_digest(run.settings),
        lib=venue.grader.toolchain.lib.kind,
        limits=controlled_limits(venue.grader.limits),
    )
    if not open_seeds:
        return identity
    own_time = any(task.measure for task, _ in unusual)
    return replace(identity, seed=open_seeds[0], open_time="timeout" if own_time else "budget")


def _keep(call: ForeignCall, task: Task, metadata: Metadata, venue: Venue) -> Try:
    """Store all of a call but its verdict."""
    redactor, run = Redactor(), run_id(metadata, call.trial)
    folder = venue.results_dir.resolve() / run / task.id
    folder.mkdir(parents=True)
    outcome = AgentOutcome(
        ending=call.ending,
        returncode=int(call.ending != "completed"),
        timed_out=call.ending == "timed-out",
        duration_seconds=max(0.0, call.seconds),
        model=ModelIdentity("unverified", metadata.protocol.model_id),
        usage=call.usage,
        detail=call.detail and redactor.line(call.detail),
    )
    record = Try(
        task_id=task.id,
        trial=call.trial,
        seed=metadata.plan.seed,
        run_id=run,
        call_id=text_digest(call.key)[:16],
        started_at=call.started_at,
        timing_environment_id=next(iter(metadata.timing_environments)),
        nix_version=venue.grader.toolchain.nix.version,
        agent=outcome,
        artefacts=f"{run}/{task.id}",
    )
    (folder / AGENT_LOG).write_text(f"Imported from {printable(call.key)}.\n", "utf-8", "replace")
    if trajectory := call.trajectory():
        write_json(folder / TRAJECTORY_FILE, trajectory.to_json(redactor.text))
    if not outcome.measurable:
        return record
    with scratch_dir() as scratch:
        try:
            if call.lay is None:
                raise InputError("The framework kept no copy of the workspace.")
            workspace = call.lay(task, scratch)
        except InputError as error:
            lost = replace(outcome, ending="machine-error", detail=printable(str(error)))
            return replace(record, agent=lost)
        snapshot = take_snapshot([workspace], folder / SNAPSHOT_DIR, venue.grader.limits, task)
    kept = artefacts.keep_snapshot(task, snapshot, redactor)
    return replace(
        record,
        snapshot_nar_hash=kept.nar_hash,
        snapshot_refusal=snapshot.refusal,
        holds_key=kept.holds_key,
    )
