"""`nix`."""

from contextlib import ExitStack

import click
from msgspec import structs

from nixbench.cli import settings
from nixbench.cli.backend_options import share_option
from nixbench.cli.options import task_filters
from nixbench.cli.output import say
from nixbench.grading.backends.flake import Flake, refuse_sharing
from nixbench.grading.backends.wrapper import NixArguments, run_nix
from nixbench.toolchain.discovery import find_toolchain


@click.command(context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False})
@task_filters
@share_option
@click.argument("words", metavar="-- ARGS...", nargs=-1, required=True, type=click.UNPROCESSED)
def nix(
    task_ids: tuple[str, ...], category: str | None, tier: str | None, words: tuple[str, ...]
) -> int:
    """Run Nix on this flake, with this machine's programs and the lib that it has.

    `.` is NixBench's flake, on the corpus of --corpus-root if that is given. For example:

    \b
      nixbench nix -- flake check
      nixbench nix -- run .#run-all -- --agent reference
    """
    arguments, corpus = NixArguments(words), settings.corpus(task_ids)
    corpus = structs.replace(corpus, tasks=corpus.select(task_ids, category, tier))
    toolchain = find_toolchain(settings.lib_choice(), say=say)
    with ExitStack() as cleanup:
        flake = Flake(toolchain, corpus, cleanup, arguments.store)
        if arguments.needs_flake:
            how = arguments.sharing or (None if flake.root else "the machine's Nix store")
            if how and not settings.may_share():
                refuse_sharing(corpus, how)
            if toolchain.lib.kind == "offline":
                say("On the offline lib, so the lib-hash check is left out.")
            for task in corpus.tasks:
                if task.needs_pinned_lib and toolchain.lib.kind == "offline":
                    say(f"{task.id} needs the pinned lib, and is left out.")
                elif task.needs_home_manager and flake.on_host:
                    say(f"{task.id} needs the flake's Home Manager, so its checks are left out.")
        return run_nix(flake, arguments)
