"""What a site holds. These fields are the allow-list: nothing else of a study is published."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from nixbench.analysis.estimates import Estimate
from nixbench.publishing.stored import read_record, write_record
from nixbench.support.documents import MAX_JSON_BYTES, read_text
from nixbench.support.errors import InputError

SITE_FORMAT = "nixbench-site"


@dataclass(frozen=True)
class Figures:
    task_count: int
    observation_count: int
    macro_pass_rate: Estimate
    macro_task_score: Estimate | None
    point_weighted_score: Estimate
    baseline_score: float | None


@dataclass(frozen=True)
class Group:
    tier: str
    category: str | None
    """None for the whole tier."""
    figures: Figures


@dataclass(frozen=True)
class TaskTally:
    task_id: str
    name: str
    tier: str
    category: str
    passes: int


@dataclass(frozen=True)
class Setup:
    agent: str
    agent_version: str | None
    model_id: str | None
    model_identity_evidence: str
    effort: str | None
    agent_adapter: str | None
    isolation_profile: str
    network_policy: str
    agent_timeout_seconds: float


@dataclass(frozen=True)
class Row:
    """All trials of one configuration on one set of tasks."""

    status: Literal["current", "superseded", "legacy"]
    protocol: str
    """`complete`, `incomplete`, or `legacy` for a study of an older schema."""
    study_schema_version: int
    scoring: str
    """`criteria`, or `legacy` if some task has none."""
    label: str
    series: str
    marker: str
    corpus_id: str
    corpus_version: str
    corpus_digest: str
    visibility: str
    task_set_id: str
    """Rows can be ranked together just when this is equal."""
    configuration_id: str | None
    study_ids: tuple[str, ...]
    setup: Setup
    trial_count: int
    overall: Figures
    groups: tuple[Group, ...]
    tasks: tuple[TaskTally, ...]
    """Empty for a private corpus and for a legacy row."""
    timeout_rate: float | None
    invalid_measurement_rate: float | None
    seconds_per_task: float | None
    timing_environment_id: str | None
    cost_per_task: float | None

    @property
    def key(self) -> tuple[str, str | None]:
        return self.task_set_id, self.configuration_id


@dataclass(frozen=True)
class Site:
    format: str
    schema_version: int
    rows: tuple[Row, ...]


class _Head(msgspec.Struct):
    format: str = ""


def is_site(path: Path) -> bool:
    """Without building the rest of the file, which may be a very big study."""
    try:
        head = msgspec.json.decode(read_text(path, MAX_JSON_BYTES), type=_Head)
    except (InputError, msgspec.DecodeError, RecursionError):
        return False
    return head.format == SITE_FORMAT


def read_site(path: Path) -> Site:
    return read_record(path, Site, "site", 1, "Restore it, or export it afresh.")


def write_site(path: Path, site: Site) -> None:
    write_record(path, site, "site")
