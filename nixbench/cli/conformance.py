"""`lib conformance`."""

import click

from nixbench.cli.options import jobs_option, json_option
from nixbench.cli.output import print_json, print_table, print_text, say
from nixbench.support.text import counted, shorten

SHOWN_DISAGREEMENTS = 20


@click.command()
@click.option("--seed", type=int, default=0, show_default=True, help="Picks the generated cases.")
@click.option(
    "--cases",
    type=click.IntRange(min=0),
    default=500,
    show_default=True,
    help="How many cases to generate for each area.",
)
@jobs_option
@json_option
def conformance(seed: int, cases: int, jobs: int, as_json: bool) -> int:
    """Compare the offline lib with the pinned lib. Exits 1 if they disagree on any case."""
    from nixbench.authoring.conformance.cases import CaseRunner
    from nixbench.authoring.conformance.report import check_conformance
    from nixbench.toolchain.discovery import find_toolchain
    from nixbench.toolchain.libs import find_lib

    toolchain = find_toolchain("pinned", say=say)
    runner = CaseRunner(toolchain, toolchain.lib.path, find_lib("offline").path)
    say(f"Comparing the two libs with Nix {toolchain.nix.version} and seed {seed}.")
    report = check_conformance(runner, seed, cases, jobs)
    if as_json:
        print_json(report.to_json())
    else:
        for result in report.disagreements[:SHOWN_DISAGREEMENTS]:
            print_text(
                f"{result.suite}: {result.case.name}: {shorten(result.case.expression, 600)}\n"
                f"  pinned:  {shorten(str(result.pinned), 300)}\n"
                f"  offline: {shorten(str(result.offline), 300)}\n"
            )
        if (left_out := len(report.disagreements) - SHOWN_DISAGREEMENTS) > 0:
            print_text(f"--json also lists {counted(left_out, 'other disagreement')}.\n")
        rows = {**report.suites, "total": report.total}
        print_table(
            ["suite", *report.total],
            [[name, *map(str, counts.values())] for name, counts in rows.items()],
        )
    return 1 if report.disagreements else 0
