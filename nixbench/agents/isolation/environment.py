"""What every profile gives an agent: its variables, a working Nix, the lib and the build tools."""

import os
import shutil
import tempfile
import threading
import weakref
from collections.abc import Collection, Mapping
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from nixbench.agents.isolation.model import CallFolder, Mounts, Surroundings
from nixbench.agents.isolation.profiles import read_policy, within
from nixbench.sandbox.bubblewrap import can_overlay
from nixbench.sandbox.proxy import PROXY_PORT
from nixbench.support.layout import data_root
from nixbench.support.scratch import remove_tree, scratch_root
from nixbench.toolchain.tools import Tools


def inherited(around: Surroundings, hidden: Collection[Path]) -> dict[str, str]:
    """The user's variables that programs of the host need."""
    policy = read_policy("local")
    wanted = policy["variables"] + ([] if around.built_in else policy["script_variables"])
    wanted += policy["proxy_variables"] if around.network == "open" else []
    env = {k: v for k, v in os.environ.items() if any(fnmatchcase(k, name) for name in wanted)}
    path = [
        entry
        for entry in os.get_exec_path()
        if not within(Path(entry), hidden) or Path(entry).with_name("pyvenv.cfg").exists()
    ]
    return env | {"PATH": ":".join(path)}


def stock(around: Surroundings, tools: Tools, opt: Path) -> None:
    """Copies, because the table of mounts would tell where the checkout is."""
    shutil.copytree(around.toolchain.lib.path, opt / "nixpkgs/lib", symlinks=True)
    shutil.copytree(data_root() / "nix/kit/minipkgs", opt / "minipkgs", symlinks=True)
    tools.link(opt / "tools")


class SharedStock:
    """The libraries and tools, laid out once for all the calls that can only read them."""

    def __init__(self, around: Surroundings) -> None:
        self._around = around
        self._laid: dict[tuple[str, ...], Path] = {}
        self._lock = threading.Lock()

    def mount(self, folder: CallFolder, mounts: Mounts, opt: Path) -> str:
        """Shows them in `opt`. Gives the setting by which builds get the same tools as grading."""
        tools = folder.tools
        with self._lock:
            if not (root := self._laid.get(names := tuple(tools.programs))):
                root = Path(tempfile.mkdtemp(dir=scratch_root()))
                weakref.finalize(self, remove_tree, root)
                stock(self._around, tools, root)
            paths = tools.sandbox_paths(root / "build")
            self._laid[names] = root
        for name in os.listdir(root):
            (folder.opt / name).mkdir()
            mounts.at[opt / name] = ("--ro-bind", str(root / name), str(opt / name))
        if tools.closure:
            _mount_tools(self._around, root / "tools", mounts)
        return paths.replace(str(root), str(opt))


def link_commands(around: Surroundings, folder: CallFolder, program: Path | None) -> None:
    # Links, because a folder such as /usr/bin must not get ahead of the user's own programs.
    links = {**_nix_commands(around.toolchain.nix.bin_dir)}
    if around.staged and program:
        links[around.staged.name] = program
    (folder.opt / "bin").mkdir()
    for name, target in links.items():
        (folder.opt / "bin" / name).symlink_to(target)


@cache
def _nix_commands(folder: Path) -> Mapping[str, Path]:
    return {command.name: command.resolve() for command in folder.glob("nix*")}


def variables(
    around: Surroundings, base: Mapping[str, str], opt: Path, nix: Mapping[str, str]
) -> dict[str, str]:
    """`base`, what the user named, and ours. `opt` is where the agent sees `folder.opt`."""
    env = {**base, **{name: os.environ[name] for name in around.pass_env}}
    env["PATH"] = f"{opt}/bin:{base['PATH']}:{opt}/tools"
    offered = f"nixpkgs/lib={opt}/nixpkgs/lib:minipkgs={opt}/minipkgs"
    env["NIX_PATH"] = ":".join(filter(None, (offered, env.get("NIX_PATH"))))
    settings = "\n".join(filter(None, (env.get("NIX_CONFIG"), nix["NIX_CONFIG"])))
    if around.network == "provider-only":
        address = f"http://127.0.0.1:{PROXY_PORT}"
        proxy = {
            "http_proxy": address,
            "https_proxy": address,
            "all_proxy": address,
            "no_proxy": "",
        }
        env |= proxy | {name.upper(): value for name, value in proxy.items()}
        env["NODE_USE_ENV_PROXY"] = "1"
    return {**env, **nix, "NIX_CONFIG": settings}


def private_nix(network: str, state: Path, sandbox_paths: str) -> dict[str, str]:
    """The variables of a Nix that has a database of its own, and reads no settings of the host."""
    return {
        "NIX_REMOTE": "local",
        "NIX_STATE_DIR": f"{state}/state",
        "NIX_LOG_DIR": f"{state}/log",
        "NIX_CONF_DIR": f"{state}/settings",
        "NIX_USER_CONF_FILES": os.devnull,
        "NIX_CONFIG": nix_settings(network, sandbox_paths),
    }


def nix_settings(network: str, sandbox_paths: str | None) -> str:
    """For NIX_CONFIG. Without `sandbox_paths`, the store is the host's."""
    lines = ["extra-experimental-features = nix-command flakes"]
    if sandbox_paths is not None:
        lines += ("build-users-group =", f"sandbox-paths = {sandbox_paths}")
        lines += ("fsync-metadata = false", "gc-reserved-space = 0")
    if network != "open":
        lines += ("substituters =", "flake-registry =", "download-attempts = 1")
    return "\n".join(lines)


def _mount_tools(around: Surroundings, tools: Path, mounts: Mounts) -> None:
    """What <minipkgs> builds calls its tools in /usr/bin and /bin, and NixOS keeps none there."""
    for place in {Path("/usr/bin").resolve(), Path("/bin").resolve()}:
        if not (place / "bash").exists():
            mounts.show(tools, place)
        elif can_overlay(around.toolchain.bubblewrap.path, place):
            layers = ("--overlay-src", str(tools), "--overlay-src", str(place))
            mounts.at[place] = (*layers, "--ro-overlay", str(place))
