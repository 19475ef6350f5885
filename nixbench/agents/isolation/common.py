"""What every profile needs: its policy file, a working Nix, the lib and the proxy's address."""

import shutil
from collections.abc import Collection
from pathlib import Path

from nixbench.agents.isolation.hiding import within
from nixbench.agents.isolation.model import Cell, Surroundings
from nixbench.sandbox.proxy import PROXY_PORT
from nixbench.support.documents import read_toml
from nixbench.support.fields import Fields
from nixbench.support.layout import data_root
from nixbench.toolchain.builds import sandbox_paths


def read_policy(profile: str, known: Collection[str]) -> Fields:
    path = data_root() / "launchers" / f"{profile}.toml"
    return Fields(read_toml(path), ("schema_version", *known), path)


def nix_settings(network: str, private_store: bool = True) -> str:
    """For NIX_CONFIG."""
    lines = ["extra-experimental-features = nix-command flakes"]
    if private_store:
        lines += ("build-users-group =", f"sandbox-paths = {sandbox_paths()}")
    if network != "open":
        lines += ("substituters =", "flake-registry =", "download-attempts = 1")
    return "\n".join(lines)


def agent_lib(surroundings: Surroundings, cell: Cell) -> Path:
    """The lib in use, copied if its own path would lead to the checkout."""
    lib = surroundings.toolchain.lib.path.resolve()
    if not within(lib, surroundings.hidden):
        return lib
    return Path(shutil.copytree(lib, cell.root / "nixpkgs/lib", symlinks=True))


def agent_minipkgs(cell: Cell) -> Path:
    """A copy, since the original lies in the evaluators' kit."""
    return Path(shutil.copytree(data_root() / "nix/kit/minipkgs", cell.root / "minipkgs"))


def proxy_variables(network: str) -> dict[str, str]:
    if network != "provider-only":
        return {}
    address = f"http://127.0.0.1:{PROXY_PORT}"
    values = {"http_proxy": address, "https_proxy": address, "all_proxy": address, "no_proxy": ""}
    return values | {name.upper(): value for name, value in values.items()}


def link_program(folder: Path, name: str, program: Path) -> Path:
    """A folder for PATH that offers this one program."""
    folder.mkdir(exist_ok=True)
    (folder / name).symlink_to(program)
    return folder
