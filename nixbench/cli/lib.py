"""`lib sync` and `lib verify`."""

import click

from nixbench.cli.conformance import conformance
from nixbench.cli.options import json_option
from nixbench.cli.output import print_json, print_text, say
from nixbench.support.errors import SetupError
from nixbench.support.nar import nar_hash
from nixbench.toolchain.libs import absence, locate_pinned, mismatch
from nixbench.toolchain.pin import load_pin


@click.group(commands=[conformance])
def lib() -> None:
    """Fetch and check the nixpkgs lib that evaluators run on."""


@lib.command()
@click.option(
    "--from",
    "source",
    metavar="SOURCE",
    help="A folder, archive, git repository or URL to use instead of the upstream archive.",
)
@json_option
def sync(source: str | None, as_json: bool) -> None:
    """Put the pinned lib in the cache folder."""
    from nixbench.toolchain.sync import sync_lib

    pin = load_pin()
    path = sync_lib(pin, source, say)
    if as_json:
        print_json({"path": str(path), "revision": pin.revision, "nar_hash": pin.lib_nar_hash})
    else:
        print_text(f"The pinned lib ({pin.revision[:12]}) is at {path}.")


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
    if as_json:
        print_json(
            {"path": str(path), "revision": pin.revision, "nar_hash": found, "matches": not problem}
        )
    else:
        print_text(problem or f"{path}: matches the pin ({pin.revision[:12]}, {found}).")
    return 1 if problem else 0
