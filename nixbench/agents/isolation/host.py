"""The profiles `local` and `none`, in which the agent runs on the user's own system."""

import os
import re
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from nixbench.agents.isolation.common import (
    Provide,
    copy_folder,
    lib_and_minipkgs,
    link_program,
    nix_settings,
    proxy_variables,
    read_policy,
)
from nixbench.agents.isolation.hiding import store_copies, within
from nixbench.agents.isolation.model import Cell, Surroundings, View
from nixbench.sandbox import bubblewrap
from nixbench.support.layout import cache_dir
from nixbench.toolchain.stores import NIX_STORE, host_has_store, store_mount

_DAEMON_SOCKET = "/nix/var/nix/daemon-socket/socket"
_SHELL_STATE = ("PWD", "OLDPWD", "_")
_HOST_STORE = ("NIX_REMOTE", "NIX_STATE_DIR", "NIX_LOG_DIR", "NIX_DAEMON_SOCKET_PATH")
_STORE_PARTS = ("store", "state", "log")
# Root's programs expect to write to their read-only files. None of these can undo a mount.
_ROOT_CAPABILITIES = ("CAP_DAC_OVERRIDE", "CAP_CHOWN", "CAP_FOWNER")


class Unconfined:
    """`none`: nothing is hidden, but the environment points nowhere that it should not."""

    def __init__(self, surroundings: Surroundings, private_store: bool = False) -> None:
        self._surroundings = surroundings
        self._private_store = private_store or not os.path.exists(_DAEMON_SOCKET)
        self._inherited = _inherited(surroundings)

    def __call__(self, cell: Cell, provide: Provide = copy_folder) -> View:
        around, staged = self._surroundings, self._surroundings.staged
        env = self._inherited | proxy_variables(around.network)
        tools = [around.toolchain.nix.bin_dir]
        if bubblewrap.is_system_path(tools[0]) or within(tools[0], around.hidden):
            # A folder such as /usr/bin must not get ahead of the user's own programs.
            for command in tools.pop().glob("nix*"):
                link_program(cell.root / "bin", command.name, command.resolve())
            tools.append(cell.root / "bin")
        if staged:
            tools.append(link_program(cell.root / "bin", staged.name, staged.source))
        env["PATH"] = _joined(":", *map(str, dict.fromkeys(tools)), env.get("PATH", os.defpath))
        lib, minipkgs = lib_and_minipkgs(around, cell, provide)
        offered = f"nixpkgs/lib={lib}:minipkgs={minipkgs}"
        env["NIX_PATH"] = _joined(":", offered, env.get("NIX_PATH"))
        settings = nix_settings(around.network, self._private_store)
        env["NIX_CONFIG"] = _joined("\n", env.get("NIX_CONFIG"), settings)
        if self._private_store:
            env = {name: value for name, value in env.items() if name not in _HOST_STORE}
            env["NIX_REMOTE"] = str(cell.root / "store")
        return View(cell.workspace, cell.home, staged.source if staged else None, env)


class Local:
    """`local`: the host, with empty folders over what is private, and its own processes."""

    def __init__(self, surroundings: Surroundings) -> None:
        self._network = surroundings.network
        # A shared store would carry one trial's solution to the next.
        self._unconfined = Unconfined(surroundings, private_store=True)
        named = map(os.path.expanduser, read_policy("local", ["hidden"]).texts("hidden"))
        hidden = {*surroundings.hidden, cache_dir().resolve(), *(Path(p).resolve() for p in named)}
        self._host_has_store = host_has_store()
        self._closure = surroundings.closure
        if not self._host_has_store:
            hidden = {path for path in hidden if not path.is_relative_to(NIX_STORE.parent)}
        self._hidden = sorted(hidden | set(store_copies()))
        toolchain, staged = surroundings.toolchain, surroundings.staged
        needed = [*toolchain.nix.mounts, *surroundings.shown]
        needed += staged.files.values() if staged else ()
        # A script may be named like a part of the corpus.
        needed += filter(Path.is_file, surroundings.closure)
        self._shown = [path for path in map(Path.resolve, needed) if within(path, self._hidden)]
        # Read-only wherever it is, since the agent's work is graded on it.
        if not within(lib := toolchain.lib.path.resolve(), surroundings.hidden):
            self._shown.append(lib)

    def __call__(self, cell: Cell) -> View:
        provided: dict[Path, Path] = {}
        view = self._unconfined(cell, provided.__setitem__)
        arguments, store = self._root_and_store(cell)
        arguments += ("--dev", "/dev", *bubblewrap.guarded_proc(), *bubblewrap.CONFINED)
        if self._network == "open":
            arguments.append("--share-net")
        if os.getuid() == 0:
            arguments += (word for name in _ROOT_CAPABILITIES for word in ("--cap-add", name))
        # Looked up once, so that a folder made a moment later does not fail the preflight.
        # The store is read afresh, because grading as derivations adds references to it.
        present = sorted({*filter(os.path.exists, self._hidden), *store_copies()})
        arguments += bubblewrap.hidden(present)
        for file in filter(Path.is_file, present):
            arguments += bubblewrap.read_only(Path(os.devnull), file)
        if within(temporary := Path(tempfile.gettempdir()).resolve(), self._hidden):
            arguments += ("--dir", str(temporary))
        for path in self._shown:
            arguments += bubblewrap.read_only(path)
        arguments += (*bubblewrap.writable(cell.root), "--chdir", str(cell.workspace))
        for source, place in provided.items():
            arguments += bubblewrap.read_only(source, place)
        unseen = [path for path in present if not within(path, self._shown)]
        env = {**view.env, **store}
        return replace(view, env=env, arguments=arguments, unseen={"private-paths-hidden": unseen})

    def _root_and_store(self, cell: Cell) -> tuple[list[str], dict[str, str]]:
        """The mounts of the host, and the variables that lead Nix to the private store."""
        nix = cell.root / "nix"
        nix.mkdir()
        if not self._host_has_store:
            # One by one, since a mount point for /nix must not be made on the host.
            arguments = bubblewrap.writable(nix, NIX_STORE.parent)
            for entry in Path("/").iterdir():
                if entry.is_symlink():
                    arguments += ("--symlink", os.readlink(entry), str(entry))
                elif entry.name not in ("nix", "dev", "proc"):
                    arguments += ("--bind-try", str(entry), str(entry))
            for path, source in self._closure.items():
                arguments += store_mount(source, path)
            return arguments, {"NIX_REMOTE": "local"}
        store = {}
        # A store that poses as /nix/store can use binary caches, but builds only in a nested
        # sandbox, which the machine's root cannot make here. One under its own name always builds.
        if self._network != "open" or os.stat("/proc/sys").st_uid == os.getuid():
            store = {f"NIX_{part.upper()}_DIR": str(nix / part) for part in _STORE_PARTS}
            store["NIX_REMOTE"] = "local"
        return [*bubblewrap.writable(Path("/")), *bubblewrap.read_only(NIX_STORE.parent)], store


def _inherited(surroundings: Surroundings) -> dict[str, str]:
    """The user's environment, less ours, and less every mention of a private path."""
    private = _mention_of(surroundings.hidden)
    env = {}
    for name, value in os.environ.items():
        if name in surroundings.pass_env or name in ("HOME", "TMPDIR"):
            env[name] = value
        elif not name.startswith("NIXBENCH_") and name not in _SHELL_STATE:
            if not private.search(value):
                env[name] = value
            elif name.endswith(("PATH", "DIRS")):
                env[name] = ":".join(
                    entry
                    for entry in value.split(":")
                    if not private.search(entry) or within(Path(entry), surroundings.shown)
                )
    return env


def _mention_of(paths: Sequence[Path]) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w.-])(?:{'|'.join(re.escape(str(p)) for p in paths)})(?![\w.-])")


def _joined(separator: str, *parts: str | None) -> str:
    return separator.join(filter(None, parts))
