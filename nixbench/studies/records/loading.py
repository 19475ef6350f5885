"""Reading studies from disk. Every reader comes through here, and so through the validator."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from nixbench.studies.records.legacy import LEGACY_VERSIONS, legacy_study
from nixbench.studies.records.model import SCHEMA_VERSION, Study
from nixbench.studies.records.validation import study_from_json
from nixbench.support.documents import read_json
from nixbench.support.errors import InputError

SUMMARY_FILE = "summary.json"


def study_file(results_dir: Path, study_id: str) -> Path:
    return results_dir / "studies" / study_id / SUMMARY_FILE


def load_study(path: Path) -> Study:
    """The validated study in a summary file, or in the folder that holds one."""
    file = path / SUMMARY_FILE if path.is_dir() else path
    with _collector_paused():
        document = read_json(file)
        if not isinstance(document, dict) or ("run_id" in document and "trials" not in document):
            raise InputError(
                f"{file}: is not a study. Give a summary.json from under results/studies/."
            )
        version = document.get("schema_version")
        if version in LEGACY_VERSIONS:
            study = legacy_study(document, file)
        elif version == SCHEMA_VERSION:
            study = study_from_json(document, file)
        else:
            raise InputError(
                f"{file}: schema_version is {version!r}, and this NixBench reads 1 to "
                f"{SCHEMA_VERSION}. Check that it is a study, or upgrade NixBench."
            )
        del document
    return replace(study, path=file.resolve())


def load_studies(folder: Path) -> list[Study]:
    """Every study in `folder`, such as results/studies. All that cannot be read are named."""
    if not folder.is_dir():
        raise InputError(f"{folder}: is not a folder. Give the one that holds the studies.")
    studies, problems = [], []
    for path in sorted(folder.iterdir()):
        if path.is_dir() and not path.name.startswith("."):
            try:
                studies.append(load_study(path))
            except InputError as error:
                problems.append(str(error))
    if problems:
        raise InputError("\n".join(problems))
    return studies


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A study is millions of objects with no cycle, which the collector would scan many times."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
