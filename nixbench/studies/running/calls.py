"""The steps of a cell: call the agent, keep its work, store the verdict. Each ends durably."""

import dataclasses
import os
import time
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from nixbench.agents.agent import Agent, Job, ProgramAgent, Progress
from nixbench.agents.atif import TRAJECTORY_FILE
from nixbench.agents.redaction import Redactor
from nixbench.corpus.model import Task
from nixbench.corpus.prompts import prompt_text
from nixbench.grading.snapshot import Snapshot, take_snapshot
from nixbench.grading.verdict import Verdict
from nixbench.studies.records import AGENT_LOG, SNAPSHOT_DIR, Cell, Try
from nixbench.studies.running import artefacts, states
from nixbench.studies.running.venue import Venue
from nixbench.studies.running.workspaces import CallSpace, claim_call_space
from nixbench.studies.store import Store
from nixbench.studies.trajectories import from_log
from nixbench.support.documents import read_text
from nixbench.support.errors import Cancelled, NixBenchError, SetupError
from nixbench.support.files import write_json
from nixbench.support.scratch import remove_tree

# A summary costs more as its study grows, so writing them gets a fixed share of the time.
_REST_FACTOR = 100


@dataclasses.dataclass(eq=False)
class LiveStudy:
    """A study that is locked and ready to run. Safe for one thread to each cell."""

    store: Store
    agent: Agent | SetupError
    """Or why it cannot start. Work that is paid for is graded all the same."""
    venue: Venue
    _next_summary: float = 0.0

    def call(self, cell: Cell) -> Try:
        """Pay for one call of the agent."""
        if isinstance(self.agent, SetupError):
            raise self.agent
        task, grader = self.venue.corpus.task(cell.task_id), self.venue.grader
        record = self.store.begin(cell, grader.toolchain.nix.version)
        protocol, budget = self.store.metadata.protocol, None
        if task.measure:
            own = protocol.open_time == "budget"
            budget = task.measure.budget_seconds if own else protocol.agent_timeout_seconds
        with claim_call_space(record.call_id) as space:
            space.prepare(task, grader.limits, prompt_text(task, budget))
            self.venue.watch.check_task(task)
            self._free_folder(record)
            # Recorded first, so that no call is paid for without a trace.
            self.store.append(record)
            log = self.folder(record) / AGENT_LOG
            job = Job(task, space.workspace, log, self.venue.stop, space.note, spool=space.spool)
            if budget:
                folder, redactor = self.folder(record), self.agent.redactor
                keeper = states.Keeper(grader, task, folder, redactor, budget, space.tokens)
                job = dataclasses.replace(job, budget_seconds=budget, measure=keeper)
            try:
                self.agent.run(job)
            except Cancelled:
                self._keep(record, space)
                raise
            return self._keep(record, space)

    def recover(self) -> None:
        """Store what each call had achieved when the harness was killed, or its disk failed."""
        for cell in self.store.study().open_cells():
            record = self.store.last_try(cell)
            if record and record.agent.ending == "unfinished":
                with claim_call_space(record.call_id) as space:
                    self._keep(record, space)

    def ungraded(self, cell: Cell) -> Try | None:
        last = self.store.last_try(cell)
        return last if last and last.outcome.repeat == "grading" else None

    def candidate(self, record: Try) -> tuple[Task, Snapshot]:
        snapshot = artefacts.stored_snapshot(self.folder(record), record)
        is_own = self.store.metadata.protocol.agent_kind == "baseline"
        task = self.venue.corpus.task(record.task_id).seeded(record.seed)
        return task, dataclasses.replace(snapshot, trusted=is_own)

    def store_verdict(self, earlier: Try, verdict: Verdict) -> Try:
        venue, record = self.venue, artefacts.with_verdict(earlier, verdict)
        task, folder = venue.corpus.task(record.task_id).seeded(record.seed), self.folder(record)
        record = states.with_graded_states(venue.grader, task, folder, record, venue.stop)
        venue.watch.check_task(task)
        venue.watch.check_evaluator_kit()
        artefacts.write_result(self.folder(record), self.store.metadata, record)
        self.store.append(record)
        return record

    def refresh_summaries(self) -> None:
        if time.monotonic() >= self._next_summary:
            started = time.thread_time()
            self.store.write_summaries()
            self._next_summary = time.monotonic() + _REST_FACTOR * (time.thread_time() - started)

    def folder(self, record: Try) -> Path:
        return self.store.results_dir / (record.artefacts or "")

    def _keep(self, record: Try, space: CallSpace) -> Try:
        """Only once this has succeeded is the workspace given up."""
        progress = space.progress()
        if progress is not None and progress.outcome != record.agent:
            outcome = progress.outcome
            if isinstance(self.agent, ProgramAgent):
                outcome = replace(outcome, usage=self.agent.priced(outcome.usage))
            record = replace(record, agent=outcome)
            try:
                if progress.outcome.ending != "unfinished":
                    record = self._with_work(record, space, progress)
                artefacts.write_result(self.folder(record), self.store.metadata, record)
                self.store.append(record)
            except (SetupError, OSError) as error:
                raise SetupError(
                    f"{error} The agent's work on {record.task_id} is kept in {space.root}, "
                    "and a resume will store it."
                ) from error
            self._store_trajectory(record)
        space.release()
        return record

    @property
    def _redactor(self) -> Redactor:
        return Redactor() if isinstance(self.agent, SetupError) else self.agent.redactor

    def _store_trajectory(self, record: Try) -> None:
        """Unless the agent handed one in. If this fails, a reader makes it from the log."""
        file = self.folder(record) / TRAJECTORY_FILE
        with suppress(NixBenchError, OSError, RecursionError):
            if not file.exists():
                prompt = read_text(self.venue.corpus.task(record.task_id).prompt)
                trajectory = from_log(file.parent, self.store.metadata.protocol, record, prompt)
                write_json(file, trajectory.to_json(self._redactor.text))

    def _with_work(self, record: Try, space: CallSpace, progress: Progress) -> Try:
        task, folder = self.venue.corpus.task(record.task_id), self.folder(record)
        remove_tree(folder / SNAPSHOT_DIR)
        snapshot = take_snapshot(
            [space.workspace],
            folder / SNAPSHOT_DIR,
            self.venue.grader.limits,
            task,
            seen_at=Path(progress.seen_at),
        )
        if task.measure and record.agent.measurable:
            # A function cannot be stopped, so what it leaves after its time does not count.
            late = self.store.metadata.protocol.agent_kind == "function" and record.agent.timed_out
            snapshot, number = states.fall_back(self.venue.grader, task, snapshot, late)
            record = replace(record, states=states.kept_states(folder), graded_state=number)
        # After a change of keys, nobody knows any longer what to look for in that work.
        redactor = self._redactor
        knows_keys = redactor.fingerprint == progress.keys
        kept = artefacts.keep_snapshot(task, snapshot, redactor if knows_keys else None)
        outcome = record.agent
        if kept.changed and outcome.ending in ("process-error", "missing-attestation"):
            outcome = replace(outcome, ending="died-after-work")
        return replace(
            record,
            agent=outcome,
            snapshot_nar_hash=kept.nar_hash,
            snapshot_refusal=snapshot.refusal,
            holds_key=kept.holds_key,
        )

    def _free_folder(self, new: Try) -> None:
        """Give a new call its cell's folder, and set aside what an earlier one left there."""
        folder, last = self.folder(new), self.store.last_try(new.cell)
        if folder.exists():
            name = f"unrecorded-{os.urandom(4).hex()}"
            if last and last.artefacts == new.artefacts:
                # Recorded first: after a crash between the two steps, the move is still made.
                last = replace(last, artefacts=artefacts.place_aside(new, last.call_id))
                self.store.append(last)
            owner = last if last and last.artefacts and not self.folder(last).exists() else None
            target = self.folder(owner or replace(new, artefacts=artefacts.place_aside(new, name)))
            target.parent.mkdir(exist_ok=True)
            folder.rename(target)
            if owner:
                artefacts.write_result(target, self.store.metadata, owner)
        folder.mkdir(parents=True)
