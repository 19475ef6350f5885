"""Reading studies from disk. Every reader comes through here, and so through the validator."""

import gc
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from nixbench.studies.records.differences import REMEDY
from nixbench.studies.records.journal import JOURNAL_FILE, read_journal, with_journal
from nixbench.studies.records.legacy import LEGACY_VERSIONS, legacy_study
from nixbench.studies.records.model import SCHEMA_VERSION, Study
from nixbench.studies.records.stored import StoredStudy, refuse_form
from nixbench.studies.records.validation import validate
from nixbench.support.documents import MAX_JSON_BYTES, read_bytes, read_json, read_text
from nixbench.support.errors import InputError
from nixbench.support.text import shorten

SUMMARY_FILE = "summary.json"
_MANY_OBJECTS = 50_000

Warn = Callable[[str], None] | None
"""Hears each of a study's `warnings`, with its ID."""


def study_file(results_dir: Path, study_id: str) -> Path:
    return results_dir / "studies" / study_id / SUMMARY_FILE


def summary_file(path: Path) -> Path:
    """A study is given as its summary, or as the folder that holds that."""
    return path / SUMMARY_FILE if os.path.isdir(path) else path


def study_folders(folder: Path) -> list[Path]:
    """Those in `folder`, such as results/studies, oldest first."""
    if not folder.is_dir():
        raise InputError(
            f"{folder}: is not a folder. Run an agent first, or say where the studies are."
        )
    return [path for path in sorted(folder.iterdir()) if path.is_dir() and path.name[0] != "."]


def load_study(path: Path, warn: Warn = None) -> Study:
    """The validated study in a summary file, or in the folder that holds one, with its journal."""
    file = summary_file(path)
    # Read first: a run that ends meanwhile removes its journal only after its last summary.
    journal = (real := file.resolve()).parent / JOURNAL_FILE
    lines = read_journal(journal) if real.name == SUMMARY_FILE else []
    with _collector_paused():
        try:
            study = validate(_decode(file), file)
        except msgspec.ValidationError as error:
            study = _other_schema(file, error)
        if lines and not study.legacy:
            study = with_journal(study, lines, journal)
    if warn:
        for warning in study.warnings:
            warn(f"{study.id}: {warning}")
    return replace(study, path=real)


def load_studies(folder: Path, warn: Warn = None) -> list[Study]:
    """Every study in `folder`, such as results/studies. All that cannot be read are named."""
    studies, problems = [], []
    for path in study_folders(folder):
        try:
            studies.append(load_study(path, warn))
        except InputError as error:
            problems.append(str(error))
    if problems:
        raise InputError("\n".join(problems))
    return studies


def _decode(file: Path) -> StoredStudy:
    # Plain UTF-8, as NixBench writes it, need not become text first.
    with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return msgspec.json.decode(read_bytes(file, MAX_JSON_BYTES), type=StoredStudy)
    try:
        return msgspec.json.decode(read_text(file, MAX_JSON_BYTES), type=StoredStudy)
    except msgspec.ValidationError:
        raise
    except (msgspec.DecodeError, RecursionError) as error:
        read_json(file)  # Says what is wrong in the words used for every JSON file.
        raise InputError(f"{file}: is not valid JSON ({error}). {REMEDY}") from None


def _other_schema(file: Path, error: msgspec.ValidationError) -> Study:
    document = read_json(file)
    if not isinstance(document, dict) or ("run_id" in document and "trials" not in document):
        raise InputError(
            f"{file}: is not a study. Give a summary.json from under results/studies/."
        )
    version = document.get("schema_version")
    if version in LEGACY_VERSIONS:
        return legacy_study(document, file)
    if version == SCHEMA_VERSION:
        refuse_form(error, file)
    raise InputError(
        f"{file}: schema_version is {shorten(repr(version), 40)}, and this NixBench reads 1 to "
        f"{SCHEMA_VERSION}. Check that it is a study, or upgrade NixBench."
    )


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A study is millions of objects with no cycle, which the collector would scan many times."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        # Moves them to the oldest generation unscanned, unless that would thaw a caller's objects.
        if gc.get_count()[0] > _MANY_OBJECTS and not gc.get_freeze_count():
            gc.freeze()
            gc.unfreeze()
        if enabled:
            gc.enable()
