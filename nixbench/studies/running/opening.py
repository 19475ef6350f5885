"""What study a configuration means: a new one, an earlier one resumed, or one grown from it.

`intend` makes every check and writes nothing, so that a matrix starts all its studies or none.
"""

import re
from collections.abc import Collection
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from msgspec.structs import asdict, replace

from nixbench.agents.agent import Agent
from nixbench.agents.prepare import prepare_agent
from nixbench.agents.protocols import read_files
from nixbench.config import Identity, RunConfig
from nixbench.corpus.model import Task
from nixbench.studies.finding import latest
from nixbench.studies.loading import study_file
from nixbench.studies.planning import derived, new_metadata, plan_tasks
from nixbench.studies.records import Display, Metadata, Plan, Shard
from nixbench.studies.running import readiness
from nixbench.studies.running.calls import LiveStudy
from nixbench.studies.running.inheritance import graded_by, inherit_tries, unanswered_tasks
from nixbench.studies.running.resume_file import write_resume_file
from nixbench.studies.running.venue import Venue
from nixbench.studies.running.workspaces import workspaces_root
from nixbench.studies.store import Store, create_store, open_store
from nixbench.support.errors import InputError, SetupError
from nixbench.support.layout import data_root

Continuation = Literal["resume", "extend", "matrix"]
"""What the settings say of an earlier study's cells: the same, more, or all that are wanted."""

_REMEDIES = {
    "resume": "start a new study. `nixbench extend` adds trials and tasks",
    "extend": "start a new study",
    "matrix": "pass --fresh to start the whole matrix again",
}


@dataclass(frozen=True)
class Intent:
    config: RunConfig
    agent: Agent | SetupError
    identity: Identity
    plan: Plan
    earlier: Store | None


def intend(
    config: RunConfig,
    venue: Venue,
    locks: ExitStack,
    earlier: Path | None = None,
    how: Continuation = "resume",
) -> Intent:
    config = read_files(config)
    venue.watch.check_evaluator_kit()  # From here on, every edit to the corpus is noticed.
    if earlier is None:
        agent = prepare(config, venue, venue.results_dir)
        plan = Plan(plan_tasks(_chosen(config, venue)), config.trials or 1, shard_of(config))
        plan = replace(plan, seed=config.seed or None)
        identity = _for_open_tasks(agent.identity, plan, config)
        return Intent(config, agent, identity, _ready(plan, agent, config, venue), None)

    store = locks.enter_context(open_store(latest(earlier)))
    before = store.metadata
    for warning in store.warnings:
        venue.observer.note(f"warning: {before.study_id}: {warning}")
    # The defaults may have changed since, and the study has not.
    if how != "matrix" and before.protocol.agent_kind in ("cli", "model", "command", "flake"):
        isolation, network = before.protocol.isolation_profile, before.protocol.network_policy
        config = replace(
            config, isolation=config.isolation or isolation, network=config.network or network
        )
    plan, changes = _continued_plan(before.plan, config, venue, how)
    prepared: Agent | SetupError
    try:
        prepared = prepare(config, venue, store.results_dir)
        identity = _for_open_tasks(prepared.identity, plan, config)
    except SetupError as error:
        # Perhaps the key is gone. That is no reason to leave paid work ungraded.
        if how != "resume":
            raise
        prepared, identity = error, before.protocol
    regraded = before.protocol if how == "resume" else graded_by(venue.grader, before.protocol)
    if changes := changes + regraded.differences(identity):
        raise InputError(
            f"{store.path}: cannot be continued, because this changed: {'; '.join(changes)}. "
            f"Undo the change, or {_REMEDIES[how]}."
        )
    same_grading = not before.protocol.differences(identity)
    done: set[str] = set()
    if same_grading and _holds(before, plan):
        done = plan.by_id.keys() - {cell.task_id for cell in store.study().open_cells()}
    if len(done) == len(plan.tasks):
        return Intent(config, prepared, before.protocol, before.plan, store)
    plan = _ready(plan, prepared, config, venue, before.plan if same_grading else None, done)
    return Intent(config, prepared, identity, plan, store)


def open_study(intent: Intent, venue: Venue, locks: ExitStack) -> LiveStudy:
    """The earlier study, if its digests still speak for all that is to run; else a new one."""
    store, plan = intent.earlier, intent.plan
    shown = asdict(store.metadata.display) if store else {}
    display = Display(**shown | intent.config.given("display"))
    metadata = new_metadata(venue.corpus, intent.identity, plan, display)
    if metadata.corpus.digest != venue.watch.corpus_digest:
        raise InputError(f"{venue.corpus.root}: is being edited. Start again when it is still.")
    before = store.metadata if store else None
    if store and before and (plan is before.plan or _is_same_study(before, metadata)):
        store.relabel(display)
        write_resume_file(store.path, intent.config, venue.corpus)
        return LiveStudy(store, intent.agent, venue)

    results_dir, tries = venue.results_dir.resolve(), []
    if store and before:
        results_dir, metadata = store.results_dir, derived(metadata, "extend", [before])
        tries = inherit_tries(store.study(), metadata, results_dir)
        venue.observer.note(f"{before.study_id} goes on as a new study, which holds its calls.")
    path = study_file(results_dir, metadata.study_id)
    write_resume_file(path, intent.config, venue.corpus)
    return LiveStudy(locks.enter_context(create_store(path, metadata, tries)), intent.agent, venue)


def prepare(config: RunConfig, venue: Venue, results_dir: Path) -> Agent:
    corpus, grader, say = venue.corpus, venue.grader, venue.observer.note
    hidden = [data_root(), corpus.root, corpus.tasks_dir, corpus.contracts_dir]
    hidden += (results_dir.resolve(), workspaces_root())
    private = corpus.manifest.visibility == "private"
    return prepare_agent(config, grader.toolchain, grader.limits, hidden, say, held_out=private)


def shard_of(config: RunConfig) -> Shard | None:
    if config.shard is None:
        return None
    match = re.fullmatch(r"\s*([0-9]{1,6})\s*/\s*([0-9]{1,6})\s*", config.shard)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise InputError(f"--shard is '{config.shard}'. Write I/N, I from 1 to N, such as 2/4.")
    return Shard(int(match[1]), int(match[2]))


def _for_open_tasks(identity: Identity, plan: Plan, config: RunConfig) -> Identity:
    if all(task.tier != "open" for task in plan.tasks):
        return identity
    given = config.agent_timeout_seconds is not None
    return replace(identity, seed=plan.seed or 0, open_time="timeout" if given else "budget")


def _chosen(config: RunConfig, venue: Venue, planned: Plan | None = None) -> list[Task]:
    """A task that this machine cannot grade is left out, unless it is named or planned."""
    tasks = venue.corpus.select(config.tasks, config.category, config.tier)
    # Open tasks take far longer and are scored in another way, so they must be asked for.
    if not (config.tasks or config.tier):
        tasks = tuple(task for task in tasks if not task.measure) or tasks
    if config.agent == "reference":
        tasks = readiness.with_references(tasks, venue)
    return readiness.gradable(tasks, {*config.tasks, *(planned.by_id if planned else ())}, venue)


def _continued_plan(
    before: Plan, config: RunConfig, venue: Venue, how: Continuation
) -> tuple[Plan, list[str]]:
    """The plan that `config` asks for, and what in it forbids going on from `before`."""
    trials = config.trials or (1 if how == "matrix" else before.trials)
    changes = []
    if trials < before.trials or (trials > before.trials and how == "resume"):
        changes.append(f"trials ({before.trials} against {trials})")
    if shard_of(config) not in (None, before.shard):
        changes.append("the shard")
    if (config.seed is not None or how == "matrix") and (config.seed or None) != before.seed:
        changes.append(f"the seed ({before.seed or 0} against {config.seed or 0})")
    wanted = set(before.by_id)
    if how == "matrix" or config.tasks or config.category or config.tier:
        chosen = {task.id for task in _chosen(config, venue, before)}
        odd = {"resume": wanted ^ chosen, "matrix": wanted - chosen, "extend": set()}[how]
        if odd:
            changes.append(f"the choice of tasks ({', '.join(sorted(odd))})")
        wanted |= chosen
    tasks = plan_tasks([task for task in venue.corpus.tasks if task.id in wanted])
    if stale := "; ".join(unanswered_tasks(before.tasks, tasks).values()):
        if how == "resume":
            changes.append(stale)
        else:
            venue.observer.note(f"warning: the earlier calls are not reused where {stale}.")
    return replace(before, tasks=tasks, trials=trials), changes


def _holds(before: Metadata, plan: Plan) -> bool:
    """Whether the study has every cell of `plan`, as today's evaluators would grade it."""
    earlier = before.plan.by_id
    return (before.plan.trials, earlier.keys()) == (plan.trials, plan.by_id.keys()) and all(
        task.asks_like(earlier[task.id]) and task.graded_like(earlier[task.id])
        for task in plan.tasks
    )


def _is_same_study(before: Metadata, now: Metadata) -> bool:
    cells = [(each.plan.trials, each.plan.by_id.keys()) for each in (before, now)]
    return before.configuration_id == now.configuration_id and cells[0] == cells[1]


def _ready(
    plan: Plan,
    agent: Agent | SetupError,
    config: RunConfig,
    venue: Venue,
    before: Plan | None = None,
    done: Collection[str] = (),
) -> Plan:
    """`plan` with its starters' scores, once it is proved that a call would not be wasted."""
    tasks = [venue.corpus.task(t.id).seeded(plan.seed) for t in plan.tasks if t.id not in done]
    readiness.prove(tasks, None if isinstance(agent, SetupError) else agent, venue)
    return readiness.with_starter_scores(plan, venue, config.keep_going, before)
