"""The isolation profiles and network policies, and which of them an agent gets."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from nixbench.support.documents import read_toml
from nixbench.support.errors import InputError, SetupError
from nixbench.support.layout import data_root
from nixbench.support.text import Say
from nixbench.toolchain.model import Bubblewrap

SEALED = "linux-bwrap-v1"


def settle(
    profile: str | None,
    network: str | None,
    endpoints_named: bool,
    bubblewrap: Bubblewrap,
    say: Say,
) -> tuple[str, str]:
    """The profile and the network policy, with defaults. Nothing asked for is weakened."""
    restricted = network not in (None, "open") or (endpoints_named and not network)
    if profile is None and not bubblewrap.usable and not restricted:
        profile = "none"
        say(f"warning: the agent cannot be isolated. {bubblewrap.problem}")
    profile = profile or "local"
    if profile != "none" and not bubblewrap.usable:
        raise SetupError(
            f"Isolation '{profile}' needs bubblewrap. {bubblewrap.problem} "
            "To run without any isolation, give --isolation none and --network open."
        )
    if profile == "none":
        if restricted:
            raise InputError(
                "--isolation none cannot restrict the network. Choose another isolation, or leave "
                "out --network and --allow-endpoint."
            )
        say("warning: with isolation 'none', the agent can read the references and the results.")
    network = network or ("open" if profile == "none" else "provider-only")
    if endpoints_named and network != "provider-only":
        raise InputError(f"--allow-endpoint has no meaning with --network {network}. Leave it out.")
    return profile, network


def read_policy(profile: str) -> dict[str, Any]:
    return dict(read_toml(data_root() / "launchers" / f"{profile}.toml"))


def within(path: Path, folders: Iterable[Path]) -> Path | None:
    """The first of `folders` that is `path` or holds it."""
    return next((folder for folder in folders if path.is_relative_to(folder)), None)
