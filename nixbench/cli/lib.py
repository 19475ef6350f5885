"""`lib sync` and `lib verify`."""

from pathlib import Path
from typing import get_args

import click

from nixbench.cli.conformance import conformance
from nixbench.cli.options import json_option
from nixbench.cli.output import print_result, say
from nixbench.support.errors import InputError, SetupError
from nixbench.support.nar import nar_hash
from nixbench.toolchain.libs import absence, locate_pinned, mismatch
from nixbench.toolchain.model import TreeName
from nixbench.toolchain.pin import load_pin, tree_pin


@click.group(commands=[conformance])
def lib() -> None:
    """Fetch and check what evaluators run on: the lib, nixpkgs and Home Manager."""


@lib.command()
@click.argument("trees", nargs=-1, type=click.Choice(get_args(TreeName)))
@click.option(
    "--from",
    "source",
    metavar="SOURCE",
    help="A folder, archive, git repository or URL to use instead of the upstream archive.",
)
@json_option
def sync(trees: tuple[TreeName, ...], source: str | None, as_json: bool) -> None:
    """Put the pinned lib in the cache folder, or else the real systems that are named."""
    from nixbench.toolchain.sync import sync_lib, sync_tree

    if source and len(trees) > 1:
        raise InputError("--from gives one tree. Sync them one at a time.")
    synced, lines = {}, []

    def note(name: str, path: Path, revision: str, digest: str) -> None:
        synced[name] = {"path": str(path), "revision": revision, "nar_hash": digest}
        lines.append(f"The pinned {name} ({revision[:12]}) is at {path}.")

    for tree in map(tree_pin, trees):
        note(tree.name, sync_tree(tree, source, say), tree.revision, tree.nar_hash)
    if not trees:
        pin = load_pin()
        note("lib", sync_lib(pin, source, say), pin.revision, pin.lib_nar_hash)
    print_result(as_json, synced if trees else synced["lib"], "\n".join(lines))


@lib.command()
@json_option
def verify(as_json: bool) -> int:
    """Hash the pinned lib afresh and compare it with the pin."""
    pin = load_pin()
    path = locate_pinned(pin)
    if path is None:
        raise SetupError(absence(pin))
    found = nar_hash(path)
    problem = mismatch(path, found, pin)
    print_result(
        as_json,
        {"path": str(path), "revision": pin.revision, "nar_hash": found, "matches": not problem},
        problem or f"{path}: matches the pin ({pin.revision[:12]}, {found}).",
    )
    return 1 if problem else 0
