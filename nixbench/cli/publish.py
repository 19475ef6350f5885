"""`publication-check` and `export-site`."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import click

from nixbench.cli import settings
from nixbench.cli.options import json_option
from nixbench.cli.output import print_json, print_text, say, warn
from nixbench.publishing.publication import Refusal, check_files
from nixbench.publishing.releases.manifest import read_release, release_file
from nixbench.publishing.site import export
from nixbench.publishing.stored import require_replaceable
from nixbench.studies.records.loading import load_studies, load_study
from nixbench.support.text import counted

_STUDY = click.Path(path_type=Path)
_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("publication-check")
@click.argument("study", type=_STUDY, required=False)
@click.option("--study-path", type=_STUDY, help="The study's summary.json, or its folder.")
@click.option("--release-manifest", type=_FILE, help="[default: that of the corpus's version]")
@json_option
def publication_check(
    study: Path | None, study_path: Path | None, release_manifest: Path | None, as_json: bool
) -> int:
    """List every reason why a study cannot be published under a release."""
    path = study or study_path
    if path is None or (study and study_path):
        raise click.UsageError("Give one study: --study-path PATH, or the path alone.")
    refusals = check_files(path, release_manifest or release_file(settings.corpus()), warn)
    if as_json:
        print_json({"eligible": not refusals, "reasons": list(map(asdict, refusals))})
    else:
        print_text(_refused(refusals) if refusals else "The study can be published.")
    return 1 if refusals else 0


@click.command("export-site")
@click.argument("paths", metavar="[STUDY]...", type=_STUDY, nargs=-1)
@click.option("--release-manifest", type=_FILE, help="Needed unless every study is legacy.")
@click.option("--output", "-o", type=_FILE, required=True, help="The site's JSON file.")
@click.option(
    "--allow-legacy-protocol",
    is_flag=True,
    help="Take studies without a complete protocol, as rows labelled legacy.",
)
@click.option("--merge-existing", is_flag=True, help="Keep the other rows of the output file.")
@click.option(
    "--minimum-trials",
    type=click.IntRange(min=1),
    default=1,
    show_default=True,
    help="Refuse a row with fewer.",
)
@click.option(
    "--expected-configurations",
    type=click.IntRange(min=0),
    help="Refuse unless the site has just this many current rows for the release.",
)
@json_option
def export_site(
    paths: tuple[Path, ...],
    release_manifest: Path | None,
    output: Path,
    allow_legacy_protocol: bool,
    merge_existing: bool,
    minimum_trials: int,
    expected_configurations: int | None,
    as_json: bool,
) -> int:
    """Write the leaderboard's JSON from the given studies, or all in the results folder.

    Any refusal leaves the output as it was. `nixbench html` renders the file.
    """
    require_replaceable(output, "rows", "a site")
    release = read_release(release_manifest) if release_manifest else None
    studies = [load_study(path, warn) for path in paths]
    studies = studies or load_studies(settings.results_dir() / "studies", warn)
    options = export.ExportOptions(
        allow_legacy_protocol, merge_existing, minimum_trials, expected_configurations
    )
    done = export.export_site(studies, release, output, options)
    for study_id in done.replaced_studies:
        say(f"{study_id} is left out: a merge or a regrade of it takes its place.")
    if done.refusals:
        say(f"{_refused(done.refusals)} {output} is untouched.")
    if as_json:
        reasons = list(map(asdict, done.refusals))
        path = None if reasons else str(output.absolute())
        print_json({"ok": not reasons, "path": path, "rows": len(done.rows), "reasons": reasons})
    elif not done.refusals:
        print_text(f"Wrote {counted(len(done.rows), 'row')} to {output}.")
    return 1 if done.refusals else 0


def _refused(refusals: Sequence[Refusal]) -> str:
    return "\n".join([*map(str, refusals), f"Refused, for {counted(len(refusals), 'reason')}."])
