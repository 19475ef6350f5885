"""A study while it runs. Each try goes to a journal at once, and the summary follows."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from nixbench.studies.records.building import build_study
from nixbench.studies.records.journal import JOURNAL_FILE, Journal
from nixbench.studies.records.loading import load_study, summary_file
from nixbench.studies.records.model import Cell, Display, Metadata, Study, Try
from nixbench.studies.records.writing import run_summary_to_json, write_study
from nixbench.studies.running.locks import exclusively
from nixbench.support.errors import InputError, SetupError
from nixbench.support.files import write_json

# After a summary is written, this many times its cost passes before the next. Summaries thus
# take a fixed share of a run however large it grows, and follow each cell of a slow agent.
_REST_FACTOR = 100
_MIN_REST_SECONDS = 1.0


def run_id(metadata: Metadata, trial: int) -> str:
    return f"{metadata.study_id}-t{trial}"


class Store:
    """Thread-safe, as long as one thread at a time works on a cell."""

    def __init__(
        self, path: Path, metadata: Metadata, tries: Sequence[Try], warnings: Sequence[str] = ()
    ) -> None:
        self.path = path
        self.results_dir = path.parents[2]
        self.metadata = metadata
        self.warnings = warnings
        self._journal = Journal(path.with_name(JOURNAL_FILE), metadata.study_id)
        self._lock = threading.Lock()
        self._behind = threading.Event()
        self._changed_trials: set[int] = set()
        self._tries: dict[Cell, list[Try]] = defaultdict(list)
        for record in tries:
            self._tries[record.cell].append(record)
        if self._journal.path.exists():
            self._changed_trials = {record.trial for record in tries}
            self._behind.set()

    def run_id(self, trial: int) -> str:
        return run_id(self.metadata, trial)

    def last_try(self, cell: Cell) -> Try | None:
        with self._lock:
            return tries[-1] if (tries := self._tries.get(cell)) else None

    def study(self) -> Study:
        with self._lock:
            tries = [record for of_cell in self._tries.values() for record in of_cell]
        return replace(build_study(self.metadata, tries), path=self.path)

    def record(self, record: Try, replacing_last: bool = False) -> None:
        """Durable on return."""
        self._journal.append(record)
        with self._lock:
            tries = self._tries[record.cell]
            tries[len(tries) - replacing_last :] = [record]
            self._changed_trials.add(record.trial)
        self._behind.set()

    def relabel(self, display: Display) -> None:
        if display != self.metadata.display:
            self.metadata = replace(self.metadata, display=display)
            self.checkpoint(every_run=True)

    def checkpoint(self, every_run: bool = False) -> None:
        with self._lock:
            changed, self._changed_trials = self._changed_trials, set()
        try:
            study = self.study()
            write_study(self.path, study)
            for attempt in study.attempts:
                if every_run or attempt.number in changed:
                    file = self.results_dir / self.run_id(attempt.number) / "summary.json"
                    write_json(file, run_summary_to_json(study.metadata, attempt))
        except SetupError:
            with self._lock:
                self._changed_trials |= changed
            raise

    @contextmanager
    def checkpointing(self) -> Iterator[None]:
        """Keep the summary up to date, and leave it as the whole truth, without a journal."""
        closing = threading.Event()

        def follow() -> None:
            while self._behind.wait() and not closing.is_set():
                self._behind.clear()
                started = time.thread_time()
                # The journal has every try, and the last checkpoint reports a lasting fault.
                with suppress(SetupError):
                    self.checkpoint()
                cost = time.thread_time() - started
                if closing.wait(max(cost * _REST_FACTOR, _MIN_REST_SECONDS)):
                    return

        follower = threading.Thread(target=follow, name="checkpoints")
        follower.start()
        try:
            yield
        finally:
            closing.set()
            self._behind.set()
            follower.join()
            if self._journal.path.exists():
                self.checkpoint()
                self._journal.path.unlink()


@contextmanager
def create_store(path: Path, metadata: Metadata, tries: Sequence[Try] = ()) -> Iterator[Store]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with exclusively(path, "study"):
        store = Store(path, metadata, tries)
        store.checkpoint(every_run=True)
        yield store


@contextmanager
def open_store(path: Path) -> Iterator[Store]:
    """Lock the study in a summary file, or in the folder that holds one, and read it."""
    file = summary_file(path).resolve()
    if not file.is_file():
        raise InputError(f"{file}: does not exist. Give a summary.json from results/studies/.")
    with exclusively(file, "study"):
        yield read_store(file)


def read_store(path: Path) -> Store:
    """Without the study's lock, it may only be read."""
    study = load_study(path)
    if study.legacy:
        raise InputError(f"{path}: is of an older schema, without snapshots. Start a new study.")
    if study.path is None or study.results_dir is None:
        raise InputError(
            f"{path}: is not in a results folder. "
            f"Put it back at RESULTS/studies/{study.id}/summary.json, beside its runs."
        )
    return Store(study.path, study.metadata, study.tries, study.warnings)
