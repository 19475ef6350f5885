"""Building the site. Nothing is written unless every study and every expectation holds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from nixbench.publishing import publication
from nixbench.publishing.publication import Refusal
from nixbench.publishing.releases.manifest import Release
from nixbench.publishing.site.model import Row, Site, read_site
from nixbench.publishing.site.rows import legacy_row, pooled_row
from nixbench.publishing.stored import write_record
from nixbench.studies.records import Study
from nixbench.support.text import counted


class ExportOptions(NamedTuple):
    allow_legacy_protocol: bool = False
    merge_existing: bool = False
    minimum_trials: int = 1
    expected_configurations: int | None = None
    unofficial: bool = False


class Export(NamedTuple):
    rows: tuple[Row, ...]
    refusals: tuple[Refusal, ...]
    """If there are any, nothing was written."""
    replaced_studies: tuple[str, ...]
    """Left out in favour of a study that was made from them."""
    unranked: tuple[str, ...] = ()
    """What an unofficial board leaves out, and why."""


def export_site(
    studies: Sequence[Study], release: Release | None, output: Path, options: ExportOptions
) -> Export:
    existing = read_site(output).rows if options.merge_existing and output.exists() else ()
    done = build_site(studies, release, options, existing)
    if not done.refusals:
        write_record(output, Site(done.rows))
    return done


def build_site(
    studies: Sequence[Study],
    release: Release | None,
    options: ExportOptions,
    existing: Sequence[Row] = (),
) -> Export:
    reasons = {s.id: why for s in studies if options.unofficial and (why := _why_unranked(s))}
    unranked = tuple(f"{study_id} is left out: {why}." for study_id, why in reasons.items())
    studies = [study for study in studies if study.id not in reasons]
    sources = {i for s in studies if s.metadata.source for i in s.metadata.source.study_ids}
    replaced = tuple(sorted({study.id for study in studies} & sources))
    studies = [study for study in studies if study.id not in sources]
    found = [why.about(s.id) for s in studies for why in _study_refusals(s, release, options)]
    if not studies:
        found.append(Refusal("no-studies", "there is no study to export"))
    if any((row.status == "unofficial") != options.unofficial for row in existing):
        found.append(Refusal("mixed-site", "official and unofficial rows cannot share a site"))
    if found:
        return Export((), tuple(found), replaced, unranked)

    new = _rows(studies, release, options.unofficial)
    rows = {row.key: _as_of(release, row) for row in existing} | {row.key: row for row in new}
    found += _row_refusals(new, existing, sources, options)
    current = [row for row in rows.values() if row.status in ("current", "unofficial")]
    count = sum(not release or _is_of(release, row) for row in current)
    if (expected := options.expected_configurations) not in (None, count):
        message = f"{expected} current configurations were expected, but there are {count}"
        found.append(Refusal("configuration-count", message))
    if found:
        return Export((), tuple(found), replaced, unranked)
    ordered = tuple(sorted(rows.values(), key=lambda row: (row.status, row.task_set_id, row.label)))
    return Export(ordered, (), replaced, unranked)


def _why_unranked(study: Study) -> str | None:
    if study.legacy:
        return "it is a legacy study"
    if study.metadata.protocol.agent_kind == "baseline":
        return "a baseline is no contestant"
    return None if study.complete else "it is incomplete"


def _study_refusals(study: Study, release: Release | None, options: ExportOptions) -> list[Refusal]:
    private = study.metadata.corpus.visibility == "private"
    if options.unofficial:
        return [Refusal("private-unofficial", "a held-out result needs a release")] * private
    if gaps := study.metadata.protocol.gaps:
        found = publication.legacy_refusals(study)
        if not options.allow_legacy_protocol:
            message = f"its protocol is not complete ({'; '.join(gaps)})"
            if not private:
                message += ". See --unofficial, or --allow-legacy-protocol"
            found.append(Refusal("legacy-protocol", message))
        return found
    if release is None:
        return [Refusal("no-manifest", "a current study needs --release-manifest")]
    return publication.refusals(study, release)


def _rows(studies: Sequence[Study], release: Release | None, unofficial: bool) -> list[Row]:
    rows, alike = [], defaultdict(list)
    for study in studies:
        if unofficial or study.metadata.protocol.complete:
            alike[study.metadata.configuration_id, *sorted(study.metadata.plan.by_id)].append(study)
        else:
            rows.append(legacy_row(study))
    return rows + [pooled_row(group, None if unofficial else release) for group in alike.values()]


def _as_of(release: Release | None, row: Row) -> Row:
    """A row of the same corpus, but of another digest or active set, is history."""
    if release is None or row.status == "legacy" or row.corpus_id != release.corpus_id:
        return row
    return replace(row, status="current" if _is_of(release, row) else "superseded")


def _is_of(release: Release, row: Row) -> bool:
    return row.task_set_id == release.task_set_id(open_tier=row.open is not None)


def _row_refusals(
    new: Sequence[Row], existing: Sequence[Row], sources: set[str], options: ExportOptions
) -> Iterator[Refusal]:
    published = {row.key: set(row.study_ids) for row in existing}
    for row in new:
        trials = counted(row.trial_count, "trial")
        if row.trial_count < options.minimum_trials:
            yield Refusal("too-few-trials", f"{row.label} has {trials}, under --minimum-trials")
        enough = publication.big_enough(row.overall.task_count, row.trial_count)
        if row.visibility == "private" and not enough:
            needed = f"a held-out score needs {publication.MIN_GROUP_OBSERVATIONS} observations"
            yield Refusal("too-few", f"{row.label} has {trials}, and {needed}")
        if dropped := published.get(row.key, set()) - {*row.study_ids, *sources}:
            yield Refusal(
                "dropped-trials",
                f"{row.label} is published from {', '.join(sorted(dropped))} too. "
                "Export those studies along with the new ones",
            )
