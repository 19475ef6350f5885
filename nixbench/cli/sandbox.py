"""`sandbox`."""

from pathlib import Path

import click

from nixbench.agents.isolation.allow_list import PROFILE, AllowList
from nixbench.agents.isolation.hiding import private_paths
from nixbench.agents.isolation.model import Cell, Surroundings
from nixbench.cli import settings
from nixbench.cli.output import say
from nixbench.grading.backends.wrapper import wait_for
from nixbench.support.errors import SetupError
from nixbench.support.scratch import scratch_dir
from nixbench.toolchain.discovery import find_toolchain


@click.command(context_settings={"allow_interspersed_args": False})
@click.option(
    "--workspace",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder to work in, which can be written.  [default: an empty one]",
)
@click.option("--network", type=click.Choice(["none", "open"]), default="none", show_default=True)
@click.argument("command", nargs=-1)
def sandbox(workspace: Path | None, network: str, command: tuple[str, ...]) -> int:
    """Run COMMAND, or a shell, where an agent runs under the isolation linux-bwrap-v1."""
    toolchain = find_toolchain(settings.lib_choice(), say=say)
    if not toolchain.bubblewrap.usable:
        raise SetupError(f"Isolation '{PROFILE}' needs bubblewrap. {toolchain.bubblewrap.problem}")
    with scratch_dir() as root:
        cell = Cell(root)
        cell.home.mkdir()
        if workspace:
            cell.workspace.symlink_to(workspace.resolve())
        else:
            cell.workspace.mkdir()
        view = AllowList(Surroundings(toolchain, private_paths([]), network))(cell)
        argv = [str(toolchain.bubblewrap.path), *view.arguments, "--", *(command or ["bash"])]
        return wait_for(argv, view.env)
