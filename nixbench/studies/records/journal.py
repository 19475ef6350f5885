"""The tries of a running study, a JSON line each: a checkpoint whose cost does not grow with it."""

import json
import os
import re
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from nixbench.studies.records.building import Inconsistent, build_study
from nixbench.studies.records.model import Cell, Study, Try
from nixbench.studies.records.tries import try_from_json, try_to_json
from nixbench.support.errors import InputError, SetupError
from nixbench.support.text import counted, shorten

JOURNAL_FILE = "journal.jsonl"


class Journal:
    """Only the holder of the study's lock may write. Any of its threads may."""

    def __init__(self, path: Path, study_id: str) -> None:
        self.path = path
        self._study_id = study_id
        self._writing = threading.Lock()

    def append(self, record: Try) -> None:
        """The try is on disk when this returns."""
        entry = {"study_id": self._study_id, "try": try_to_json(record)}
        line = json.dumps(entry, separators=(",", ":"), allow_nan=False).encode() + b"\n"
        try:
            with self.path.open("a+b", buffering=0) as stream:
                with self._writing:
                    # A crash or a full disk may have left a line open.
                    if (size := stream.seek(0, os.SEEK_END)) and (
                        os.pread(stream.fileno(), 1, size - 1) != b"\n"
                    ):
                        line = b"\n" + line
                    while line:
                        line = line[os.write(stream.fileno(), line) :]
                os.fsync(stream.fileno())
        except OSError as error:
            raise SetupError(
                f"{self.path}: cannot be written ({error.strerror}). "
                "The last checkpoint is whole; free some space or fix the folder, and resume."
            ) from error


def read_journal(path: Path) -> list[bytes]:
    """Its lines. A study that ended in good order has none."""
    try:
        return path.read_bytes().split(b"\n")
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise InputError(
            f"{path}: cannot be read ({error.strerror}), and may hold the study's last tries."
        ) from error


def with_journal(study: Study, lines: list[bytes], source: Path) -> Study:
    """`study` with every whole try in `lines`, and with warnings of what they add and lack."""
    cells: dict[Cell, list[Try]] = defaultdict(list)
    for record in study.tries:
        cells[record.cell].append(record)
    damaged = []
    for number, line in enumerate(lines, start=1):
        text = line.decode(errors="replace").strip()
        unread = len(text)
        for record, length in _whole_entries(text, study.id):
            _place(record, cells[record.cell])
            unread -= length
        if unread:
            damaged.append(str(number))
    try:
        whole = build_study(study.metadata, [each for tries in cells.values() for each in tries])
    except Inconsistent as error:
        raise InputError(f"{source}: {error}. Move it away to read the summary alone.") from None
    warnings = []
    if whole.tries != study.tries:
        warnings.append(
            f"Its run was killed or is still going, so its last tries are only in {JOURNAL_FILE}. "
            "Keep that with the summary."
        )
    if damaged:
        warnings.append(
            f"{JOURNAL_FILE} is torn or damaged in {counted(len(damaged), 'line')} "
            f"(no. {shorten(', '.join(damaged), 60)}). Every whole try was read, and "
            "`run-all --resume` repeats only what is missing."
        )
    return replace(whole, warnings=tuple(warnings))


def _whole_entries(line: str, study_id: str) -> Iterator[tuple[Try, int]]:
    """With the length of each. Damage can take a line's end, and join it to a whole entry."""
    for start in re.finditer(re.escape(f'{{"study_id":"{study_id}","try":'), line):
        with suppress(ValueError, RecursionError, InputError):
            entry, end = json.JSONDecoder().raw_decode(line, start.start())
            yield try_from_json(entry["try"]), end - start.start()


def _place(record: Try, tries: list[Try]) -> None:
    """Rests on no other entry, since any may be lost, and the summary may have this one already."""
    of_call = [each for each in tries if each.call_id == record.call_id]
    if record.agent.ending == "unfinished" and any(each.agent != record.agent for each in of_call):
        return
    if of_call and of_call[-1] is tries[-1] and tries[-1].verdict in (None, record.verdict):
        tries[-1] = record  # It ended or was graded, or its artefacts were moved.
    elif not any(record.verdict in (None, each.verdict) for each in of_call):
        tries.append(record)
