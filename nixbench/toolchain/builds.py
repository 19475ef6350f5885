"""What real builds stand on: Nix's sandbox, with the machine's tools in /usr/bin."""

import os
import threading
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from nixbench.sandbox import bubblewrap
from nixbench.sandbox.process import Command, capture
from nixbench.support.errors import SetupError
from nixbench.support.scratch import scratch_dir
from nixbench.support.text import shorten
from nixbench.toolchain.model import Bubblewrap, Nix, Toolchain
from nixbench.toolchain.programs import is_older

_HOST_PATHS = ("/usr", "/bin", "/lib", "/lib64", "/etc/alternatives")
_DEBIAN_PACKAGES = {"cc": "gcc libc6-dev", "readelf": "binutils", "ar": "binutils"}
_TRIAL_BUILD = (
    'derivation { name = "trial"; system = builtins.currentSystem; builder = "/bin/bash"; '
    'args = [ "-c" "/usr/bin/touch $out; exit $?" ]; }'
)
_trying = threading.Lock()


def tool_mounts() -> dict[str, str]:
    """Where a build sees each of the tools' folders, and where that folder really is.

    NIXBENCH_BUILD_TOOLS replaces the machine's tools, for hosts that keep none in /usr: it names
    a folder with `bin`, and with their closure listed in `store-paths`.
    """
    if chosen := os.environ.get("NIXBENCH_BUILD_TOOLS"):
        programs = os.path.realpath(f"{chosen}/bin")
        listing = Path(chosen, "store-paths")
        try:
            closure = listing.read_text().split()
        except OSError as error:
            raise SetupError(
                f"{listing}: cannot be read ({error.strerror}). "
                "Correct NIXBENCH_BUILD_TOOLS, or unset it."
            ) from error
        return {"/usr/bin": programs, "/bin": programs, **{path: path for path in closure}}
    return {path: os.path.realpath(path) for path in _HOST_PATHS if os.path.exists(path)}


def sandbox_paths() -> str:
    return " ".join(f"{inside}={outside}" for inside, outside in tool_mounts().items())


def build_settings() -> str:
    """Lines for NIX_CONFIG under which builds are sandboxed, offline, and find the tools."""
    return (
        "experimental-features = nix-command flakes\n"
        "sandbox = true\nsandbox-fallback = false\n"
        f"sandbox-paths = {sandbox_paths()}\n"
        "build-users-group =\nbuilders =\nsubstituters =\nflake-registry =\n"
        "fsync-metadata = false\ngc-reserved-space = 0\nwarn-dirty = false\n"
    )


def build_problem(toolchain: Toolchain, tools: Iterable[str]) -> str | None:
    """Why builds that use `tools` cannot run here, with the remedy. A tool may be `nix>=2.26`."""
    if not toolchain.bubblewrap.usable:
        return f"they need bubblewrap. {toolchain.bubblewrap.problem}"
    programs = Path(tool_mounts().get("/usr/bin", "/usr/bin"))
    missing = []
    for tool in tools:
        if tool.startswith("nix>="):
            if is_older(toolchain.nix.version, wanted := tool.removeprefix("nix>=")):
                return f"they need Nix {wanted} or later. Upgrade Nix {toolchain.nix.version}."
        elif not os.access(programs / tool, os.X_OK):
            missing.append(tool)
    if missing:
        packages = " ".join(_DEBIAN_PACKAGES.get(tool, tool) for tool in missing)
        return f"{programs} lacks {', '.join(missing)}. On Debian: apt-get install {packages}"
    with _trying:
        return _sandbox_problem(toolchain.nix, toolchain.bubblewrap)


@cache
def _sandbox_problem(nix: Nix, bwrap: Bubblewrap) -> str | None:
    with scratch_dir() as store:
        argv = [
            str(bwrap.path),
            *bubblewrap.bare_system(nix.mounts),
            *bubblewrap.room_for_nix_sandbox(),
            *bubblewrap.writable(store, "/store"),
            *(str(nix.path.with_name("nix-build")), "--no-out-link", "--store", "/store"),
            *("--expr", _TRIAL_BUILD),
        ]
        done = capture(Command(argv, {"HOME": "/tmp", "NIX_CONFIG": build_settings()}, 120))
    if done.returncode == 0:
        return None
    cause = shorten(" ".join(done.stderr.decode(errors="replace").split()), 300)
    return f"Nix's sandbox does not start inside ours ({cause}). Allow nested user namespaces."
