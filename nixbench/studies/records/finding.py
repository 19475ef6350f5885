"""From what a person calls a study to its file. Nothing here validates: loading does."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import msgspec

from nixbench.studies.records.loading import SUMMARY_FILE, study_file, study_folders, summary_file
from nixbench.studies.records.model import default_label
from nixbench.support.documents import MAX_JSON_BYTES, read_text
from nixbench.support.errors import InputError, suggestion

_SHORTEST_ID_PART = 4
_MOST_LISTED = 10


class _Names(msgspec.Struct):
    label: str | None = None
    kind: str | None = None
    model: str | None = None
    effort: str | None = None


class _Head(msgspec.Struct):
    metadata: _Names


@dataclass(frozen=True)
class _Known:
    file: Path
    label: str
    agent_and_model: tuple[str | None, ...] = ()

    @property
    def id(self) -> str:
        return self.file.parent.name


def find_study(name: str, results_dir: Path) -> Path:
    """`name` is a path, or one study's ID, label, agent, model, or start or end of its ID."""
    if os.path.exists(summary_file(Path(name))):
        return Path(name)
    folder = results_dir / "studies"
    if Path(name).name == name and os.path.exists(file := study_file(results_dir, name)):
        return file
    known = list(_known_studies(folder))
    for fits in _tests(name):
        if len(found := list(filter(fits, known))) == 1:
            return found[0].file
        if found:
            newest = "".join(f"\n  {each.id}  {each.label}" for each in found[-_MOST_LISTED:])
            raise InputError(f"'{name}' fits {len(found)} studies. Give the ID of one:{newest}")
    if os.path.isdir(name):
        raise InputError(f"{name}: holds no {SUMMARY_FILE}. Give one of `nixbench studies`.")
    hint = suggestion(name, {each.label for each in known if each.label})
    raise InputError(
        f"{name}: does not exist, and names no study in {folder}."
        + (hint or " See `nixbench studies`.")
    )


def _tests(name: str) -> Iterator[Callable[[_Known], bool]]:
    """The most deliberate name first."""
    folded = name.casefold()
    yield lambda study: study.label == name
    yield lambda study: study.label.casefold() == folded
    yield lambda study: folded in study.agent_and_model
    if len(name) >= _SHORTEST_ID_PART:
        yield lambda study: study.id.startswith(name) or study.id.endswith(name)


def _known_studies(folder: Path) -> Iterator[_Known]:
    for path in study_folders(folder) if folder.is_dir() else ():
        file = path / SUMMARY_FILE
        try:
            names = msgspec.json.decode(read_text(file, MAX_JSON_BYTES), type=_Head).metadata
        except (InputError, msgspec.DecodeError, RecursionError):
            yield _Known(file, "")  # Its ID still finds it, and loading says what is wrong.
            continue
        label = names.label or default_label(names.kind, names.model, names.effort)
        yield _Known(file, label, tuple(n and n.casefold() for n in (names.kind, names.model)))
