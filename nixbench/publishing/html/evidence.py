"""The evidence behind each cell of the map, cut to what a browser can hold."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest
from pathlib import Path

from msgspec import Struct

from nixbench.agents.atif import TRAJECTORY_FILE
from nixbench.corpus.model import Corpus
from nixbench.corpus.prompts import prompt_text
from nixbench.publishing.html import excerpts
from nixbench.publishing.html.excerpts import ChangedFile, ShownStep, excerpt, plain
from nixbench.publishing.numbers import amount, dollars, seconds
from nixbench.studies.derive import observe
from nixbench.studies.planning import prompt_digest
from nixbench.studies.records import AGENT_LOG, DIFF_FILE, Observation, PlannedTask, Study, Try
from nixbench.studies.trajectories import trajectory_of
from nixbench.support.errors import InputError
from nixbench.support.text import counted, printable

MAX_TRIES_A_CELL = 20
MAX_TRIES_A_PAGE = 10_000
MAX_CHARACTERS_A_TRY = 400_000
MAX_CHARACTERS_A_PAGE = 50_000_000

_MAX_MESSAGE = 2_000
_MAX_NOTES = 20


class ShownCriterion(Struct):
    id: str
    worth: str
    met: bool
    message: str


class Evidence(Struct):
    """One try of one task."""

    address: str
    """The trial, and which try of it."""
    name: str
    status: str
    """`passed`, `failed`, `invalid`, or the name of an ending that cannot pass."""
    scored: bool
    facts: list[str]
    remarks: list[str]
    criteria: list[ShownCriterion]
    notes: list[str]
    files: list[ChangedFile] | None = None
    file_count: int = 0
    steps: list[ShownStep] | None = None


class CellEvidence(Struct):
    tries: list[Evidence]
    omitted: int


class EvidenceReader:
    """Shares the page's limits evenly among the tries of `studies`."""

    def __init__(self, studies: Sequence[Study], artefacts: bool, corpus: Corpus | None) -> None:
        cells = Counter((study.id, record.task_id) for study in studies for record in study.tries)
        self._tries = max(1, min(MAX_TRIES_A_CELL, MAX_TRIES_A_PAGE // (len(cells) or 1)))
        shown = sum(min(count, self._tries) for count in cells.values()) or 1
        self._room = min(MAX_CHARACTERS_A_TRY, MAX_CHARACTERS_A_PAGE // shown)
        self._artefacts = artefacts
        self._tasks = {task.id: task for task in corpus.tasks} if corpus and artefacts else {}

    def request(self, study: Study, task_id: str) -> str | None:
        """None unless the corpus still asks what the study's agent was asked."""
        task, asked = self._tasks.get(task_id), study.metadata.plan.by_id[task_id]
        if task is None or prompt_digest(task) != asked.prompt_digest:
            return None
        return printable(prompt_text(task).replace("\r\n", "\n").strip())

    def cells(self, study: Study) -> Iterator[tuple[str, CellEvidence]]:
        tries: dict[str, list[Try]] = defaultdict(list)
        for record in study.tries:
            tries[record.task_id].append(record)
        complete = {trial.number for trial in study.trials}
        for task_id, every in tries.items():
            task, found = study.metadata.plan.by_id[task_id], []
            trials = [record.trial for record in every]
            for index in self._choose(every):
                record, trial = every[index], trials[index]
                number, count = trials[: index + 1].count(trial), trials.count(trial)
                found.append(_evidence(task, record, number, count, trial in complete))
                if self._artefacts and (folder := study.artefacts_of(record)):
                    self._add_artefacts(found[-1], study, record, folder)
            yield task_id, CellEvidence(found, len(every) - len(found))

    def _choose(self, tries: Sequence[Try]) -> list[int]:
        """Where there are too many, takes in turn from each kind of result, failures first."""
        kinds = defaultdict(list)
        for index, record in enumerate(tries):
            ending = record.outcome
            passed = bool(ending.may_pass and record.verdict and record.verdict.passed)
            kinds[not ending.valid, passed, ending.name].append(index)
        turns = zip_longest(*(kinds[kind] for kind in sorted(kinds)))
        return sorted(islice((n for turn in turns for n in turn if n is not None), self._tries))

    def _add_artefacts(self, evidence: Evidence, study: Study, record: Try, folder: Path) -> None:
        """Only from regular files: a link in someone's results could point anywhere."""
        diff, *logs = (folder / name for name in (DIFF_FILE, AGENT_LOG, TRAJECTORY_FILE))
        room = self._room
        try:
            if diff.is_file() and not diff.is_symlink():
                files = excerpts.changed_files(diff, room // 2)
                evidence.files, evidence.file_count = files[: excerpts.MAX_FILES], len(files)
                room -= sum(len(file.patch) for file in evidence.files)
            readable = any(map(Path.is_file, logs)) and not any(map(Path.is_symlink, logs))
            if readable and (trajectory := trajectory_of(study, record)):
                evidence.steps = excerpts.shown_steps(trajectory.steps, room)
        except (InputError, OSError) as error:
            evidence.remarks.append(_message(str(error).replace(f"{folder}/", "")))


def _evidence(task: PlannedTask, record: Try, number: int, count: int, complete: bool) -> Evidence:
    """Of try `number` among the `count` of its cell."""
    verdict, seen, ending = record.verdict, observe(task, record), record.outcome
    messages = verdict.messages if verdict else {}
    remarks = [] if ending.may_pass else [f"{ending.meaning} ({ending.name})"]
    if number < count:
        remarks.append("Not scored: a later try took its place.")
    elif seen and not complete:
        remarks.append("Not scored, because its trial is incomplete.")
    repeated = {f"{name}: {message}" for name, message in messages.items()}
    notes = [record.agent.detail]
    notes += (note for note in (verdict.notes if verdict else ()) if note not in repeated)
    criteria = [
        ShownCriterion(
            printable(each.id),
            f"{each.points:g} points" + ", optional" * (not each.required),
            seen.criteria[each.id],
            _message(messages.get(each.id, "")),
        )
        for each in task.criteria
        if seen
    ]
    status = "failed" if ending.may_pass else ending.name
    return Evidence(
        address=f"{record.trial}.{number}",
        name=f"Trial {record.trial}" + f", try {number}" * (count > 1),
        status="invalid" if not seen else "passed" if seen.passed else status,
        scored=bool(seen and complete),
        facts=list(_facts(record, seen)),
        remarks=remarks,
        criteria=sorted(criteria, key=lambda criterion: criterion.met),
        notes=[_message(note) for note in notes[:_MAX_NOTES] if note],
    )


def _facts(record: Try, seen: Observation | None) -> Iterator[str]:
    usage, duration = record.agent.usage, record.agent.duration_seconds
    yield f"{amount(seen.score)} of {amount(seen.max_score)} points" if seen else "no score"
    if seen and record.verdict and record.verdict.measure:
        yield printable(record.verdict.measure.describe())
    # A call that was cut off is stored with no time at all.
    yield seconds(duration) if duration else "time unknown"
    least = "at least " * usage.partial
    if usage.total_tokens is not None:
        yield least + counted(usage.total_tokens, "token")
    if usage.cost_usd is not None:
        yield least + dollars(usage.cost_usd)


def _message(text: str) -> str:
    return text and excerpt(plain(text), _MAX_MESSAGE)
