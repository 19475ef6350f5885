"""The command line. A command's module is imported only when that command runs."""

import gc
import importlib
import os
import signal
import sys

import click

from nixbench import __version__
from nixbench.cli.options import global_options
from nixbench.support.errors import Cancelled, NixBenchError

# name: (module and attribute under nixbench.cli, summary for --help)
COMMANDS = {
    "list": ("tasks:list_tasks", "List the tasks."),
    "show": ("tasks:show", "Show one task's prompt and criteria."),
    "setup": ("setup:setup", "Provide Nix, bubblewrap and the lib."),
    "doctor": ("setup:doctor", "Check the set-up, and say how to mend it."),
    "lib": ("lib:lib", "Fetch and check the lib, nixpkgs and Home Manager."),
    "grade": ("grade:grade", "Grade a folder as a solution to one task."),
    "nix": ("nix:nix", "Run Nix on this flake, with this machine's programs."),
    "sandbox": ("sandbox:sandbox", "Open a shell where an isolated agent runs."),
    "run": ("run:run", "Run an agent on one task."),
    "run-all": ("run:run_all", "Run an agent on every task, or resume a study."),
    "run-matrix": ("run:run_matrix", "Run several configurations side by side."),
    "extend": ("run:extend", "Add trials or tasks to a study."),
    "regrade": ("run:regrade", "Grade a study's snapshots again, into a new study."),
    "validate": (
        "validate:validate",
        "Check references, starters and fixtures against their verdicts.",
    ),
    "conformance": (
        "real_systems:conformance",
        "Check that verdicts are those of the real NixOS and nixpkgs.",
    ),
    "mutate": ("mutate:mutate", "Audit the evaluators with broken and reworded solutions."),
    "new-task": ("new_task:new_task", "Create a task and its fixtures, ready to edit."),
    "new-record": ("new_record:new_record", "Make a better result an open task's record."),
    "fixture": ("fixture:fixture", "Make a fixture from a folder, or lay one out."),
    "studies": ("studies:studies", "List the studies in the results folder."),
    "report-study": ("reports:report_study", "Report a study's scores, intervals, time and cost."),
    "trace": ("trace:trace", "Show what the agent did on one task, step by step."),
    "compare": ("reports:compare", "Say which of two studies is better, if either."),
    "html": ("reports:html", "Write a self-contained page about studies."),
    "merge": ("merge:merge", "Join the shards of a study."),
    "export": ("export:export", "Write tasks as a dataset for Harbor."),
    "import": ("import_run:import_run", "Make a study of a Harbor job or an Inspect log."),
    "corpus-id": ("identity:corpus_id", "Show the digests of the corpus and its tasks."),
    "lifecycle": ("lifecycle:lifecycle", "Show and change where tasks stand."),
    "calibration-report": ("calibration:calibration_report", "Draft a calibration of the tasks."),
    "calibration-approve": ("calibration:calibration_approve", "Accept reviewed calibrations."),
    "release-check": ("release:release_check", "Check the corpus and its release manifest."),
    "release-write": ("release:release_write", "Write the manifest of a healthy corpus."),
    "publication-check": ("publish:publication_check", "Say whether a study can be published."),
    "export-site": ("publish:export_site", "Write the JSON of a leaderboard."),
    "init-private-corpus": ("private_corpus:init_private_corpus", "Start a held-out corpus."),
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        if cmd_name not in self.commands:
            module, _, attribute = COMMANDS[cmd_name][0].partition(":")
            command = getattr(importlib.import_module(f"nixbench.cli.{module}"), attribute)
            # `nix run .#COMMAND -- ...` can only put the global options after the command.
            for leaf in getattr(command, "commands", {cmd_name: command}).values():
                leaf.params += global_options(hidden=True)
            self.add_command(command, cmd_name)
        return self.commands[cmd_name]

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            from nixbench.support.errors import suggestion

            ctx.fail(f"There is no command '{args[0]}'.{suggestion(args[0], COMMANDS)}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            # Click would end with 1, which reads as a negative answer.
            return _output_closed()

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])


@click.group(
    "nixbench",
    cls=_LazyGroup,
    params=[*global_options(hidden=False)],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="nixbench", message="%(prog)s %(version)s")
def cli() -> None:
    """Measure how well AI coding agents write and repair Nix.

    Exit status: 0 done, 1 a negative answer, 2 could not measure, 130 interrupted,
    141 its output was closed.
    """


def main() -> None:
    # By default, the collector would scan a large study again and again.
    gc.set_threshold(50_000, 20, 100)
    for ending in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(ending) is not signal.SIG_IGN:
            signal.signal(ending, signal.default_int_handler)
    try:
        status = _run()
        gc.freeze()  # Python would scan everything once more as it exits.
        sys.exit(status)
    except BrokenPipeError:
        sys.exit(_output_closed())


def _output_closed() -> int:
    for stream in (sys.stdout, sys.stderr):  # Or the flush at exit fails too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return 128 + signal.SIGPIPE


def _run() -> int:
    try:
        status = cli.main(prog_name="nixbench", standalone_mode=False)
        return status if isinstance(status, int) else 0
    except click.ClickException as error:
        error.show()
        return 2
    except (click.Abort, Cancelled, KeyboardInterrupt):
        click.echo("Interrupted.", err=True)
        return 130
    except (NixBenchError, OSError) as error:
        from nixbench.cli.output import say

        say(f"error: {_describe(error)}")
        return 2
    except MemoryError:
        click.echo("error: out of memory. Lower --jobs, or raise `ulimit -v`.", err=True)
        return 2
    except Exception:
        import traceback

        # A bug of ours. Python's own status, 1, would read as a negative answer.
        traceback.print_exc()
        return 2


def _describe(error: Exception) -> str:
    if isinstance(error, OSError) and isinstance(error.filename, str | bytes | os.PathLike):
        return f"{os.fsdecode(error.filename)}: {error.strerror}."
    return str(error)
