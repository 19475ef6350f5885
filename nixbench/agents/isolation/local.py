"""The profile `local`: the user's own system, without the answers, and with no lasting writes."""

import os
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from nixbench.agents.isolation import environment, real_systems
from nixbench.agents.isolation.hiding import check_hideable, private_paths, store_copies
from nixbench.agents.isolation.model import CallFolder, Mounts, Surroundings, View
from nixbench.agents.isolation.profiles import read_policy, within
from nixbench.sandbox import bubblewrap
from nixbench.support.errors import InputError
from nixbench.support.layout import cache_dir
from nixbench.toolchain.stores import NIX_STORE

_CALL = CallFolder(Path("/nixbench-call"))
_NIX = NIX_STORE.parent
_HOST_STORE = _NIX / ".host"


class LocalProfile:
    def __init__(self, around: Surroundings) -> None:
        self._around = around
        policy, home = read_policy("local"), Path.home().resolve()
        named = [script.path for script in around.scripts]
        scripts = {p for s in named for p in (s.parent.resolve() / s.name, s.resolve())}
        theirs = _own_folders([home, *(script.parent for script in scripts)])
        # A virtual environment often lies in the checkout, and may hold the user's agent too.
        bins = [Path(sys.prefix, "bin"), *map(Path, os.get_exec_path()), *theirs]
        venvs = {p.parent.resolve() for p in bins if os.path.exists(p.parent / "pyvenv.cfg")}
        searched = [] if around.trusted else [*theirs, Path.cwd(), *venvs]
        private = private_paths(around.hidden, searched, kept=theirs)
        check_hideable(private)
        for script in scripts:
            if (folder := within(script, private)) and not within(script, venvs):
                raise InputError(
                    f"{script}: is in {folder}, which is hidden from the agent. Move it elsewhere."
                )
        self._inherited = environment.inherited(around, private)
        self._hidden = {*private, cache_dir().resolve(), *_paths(policy["hidden"])}
        self._temporary = {Path(tempfile.gettempdir()).resolve(), *_paths(policy["temporary"])}
        self._logins = {around.login.resolve()} if around.login else set()
        self._throwaway: set[Path] = set()
        if around.built_in:
            self._hidden |= _paths(policy["cli_settings"])
        else:
            self._logins |= _paths(policy["logins"])
            self._throwaway = {*theirs, *self._temporary, *_paths(policy["writable"])}
        bwrap = around.toolchain.bubblewrap.path
        self._overlaid = {path for path in self._throwaway if bubblewrap.can_overlay(bwrap, path)}
        self._path = {Path(p).resolve() for p in os.get_exec_path() if os.path.isabs(p)}
        needed = [home, *venvs, *around.toolchain.nix.mounts]
        needed += around.staged.files.values() if around.staged else ()
        self._needed = {path.resolve() for path in needed}
        self._stock = environment.SharedStock(around)

    @contextmanager
    def __call__(self, folder: CallFolder) -> Iterator[View]:
        around, mounts = self._around, Mounts()
        program = around.staged.source if around.staged else None
        environment.link_commands(around, folder, program)
        # Looked up afresh for each call, because grading as derivations adds to the store.
        copies = {path for path in store_copies() if path not in around.closure}
        hidden = {path for path in self._hidden | copies if os.path.exists(path)}
        self._mount_host(folder, mounts, hidden)
        self._mount_store(folder, mounts, hidden)
        # The whole folder, so that the agent may even delete its workspace.
        mounts.bind(folder.root, _CALL.root)
        mounts.empty(_CALL.private)
        mounts.bind(folder.home, _CALL.home)
        mounts.bind(folder.tmp, _CALL.tmp)
        mounts.show(folder.opt, _CALL.opt)
        paths = self._stock.mount(folder, mounts, _CALL.opt)
        real_systems.mount_systems(folder, mounts, _CALL.opt)
        user = _as_ordinary_user(folder, mounts) if os.getuid() == 0 else []

        arguments = [*user, *mounts.arguments(), "--dev", "/dev", *bubblewrap.guarded_proc()]
        arguments += (*bubblewrap.CONFINED, "--chdir", str(_CALL.workspace))
        if around.network == "open":
            arguments.append("--share-net")
        paths = paths.replace(f"={NIX_STORE}/", f"={_HOST_STORE}/")
        nix = environment.private_nix(around.network, _NIX / "var", paths)
        base = {"HOME": str(_CALL.home), **self._inherited, "TMPDIR": str(_CALL.tmp)}
        env = environment.variables(around, base, _CALL.opt, nix)
        unseen = {"private-paths-hidden": sorted(hidden)}
        yield View(_CALL.workspace, _CALL.home, program, env, arguments, unseen)

    def _mount_host(self, folder: CallFolder, mounts: Mounts, hidden: set[Path]) -> None:
        # One by one, since no mount point may be made on the host.
        for entry in (*Path("/").iterdir(), *_NIX.glob("*"), *_NIX.glob("var/nix/profiles")):
            if entry not in (Path("/dev"), Path("/proc"), _NIX, _NIX / "var", NIX_STORE):
                mounts.mirror(entry)
        # What the agent finds below each place. Parents are decided before their children.
        below = {Path("/"): "host"}
        wanted = (hidden, self._throwaway, self._temporary, self._needed, self._path)
        for path in sorted(set().union(*wanted)):
            above = next(below[p] for p in (*path.parents, Path("/")) if p in below)
            if path in hidden:
                if above not in ("hidden", "fresh"):
                    mounts.cover(path, _placed(path))
                below[path] = "hidden"
            elif above == "throwaway" or not os.path.exists(path):
                continue
            elif path in self._overlaid:
                mounts.at[path] = ("--overlay-src", str(path), "--tmp-overlay", str(path))
                below[path] = "throwaway"
            elif path in self._temporary:
                mounts.bind(folder.tmp, path)
                below[path] = "fresh"
            elif path in self._throwaway:
                # Without an overlay, new files can be made and the old ones are read-only.
                mounts.empty(path)
                for entry in path.iterdir():
                    mounts.mirror(entry)
                below[path] = "host"
            elif above == "fresh" or (above == "hidden" and path in self._needed):
                mounts.show(path, _placed(path))
                below[path] = "host"
        # The one lasting write: a refreshed token makes the user's old one worthless.
        for login in filter(os.path.isfile, self._logins):
            mounts.bind(login, login)

    def _mount_store(self, folder: CallFolder, mounts: Mounts, hidden: set[Path]) -> None:
        """A store of the call's own, with links to the host's paths, which Nix may replace."""
        store = folder.nix / "store"
        store.mkdir()
        mounts.bind(folder.nix, _NIX)
        mounts.show(NIX_STORE, _HOST_STORE)
        closure = self._around.closure
        for path in NIX_STORE.glob("*-*"):
            if path.suffix not in (".drv", ".lock") and path not in hidden and path not in closure:
                (store / path.name).symlink_to(_placed(path))
        for path, source in closure.items():
            mounts.mirror(source, path)


def _as_ordinary_user(folder: CallFolder, mounts: Mounts) -> list[str]:
    """Root gets another number: Nix and builders take user 0 to have powers that it lacks here."""
    for name, entry in (("passwd", f"1000:1000::{Path.home()}:/bin/sh"), ("group", "1000:")):
        if (table := Path("/etc", name).resolve()).is_file():
            (folder.private / name).write_bytes(
                os.fsencode(f"root:x:{entry}\n") + table.read_bytes()
            )
            mounts.show(folder.private / name, _placed(table))
    return ["--uid", "1000", "--gid", "1000"]


def _placed(path: Path) -> Path:
    """Where the sandbox has a path of the host."""
    return _HOST_STORE / path.relative_to(NIX_STORE) if path.is_relative_to(NIX_STORE) else path


def _own_folders(folders: Iterable[Path]) -> set[Path]:
    return {f for f in folders if f.parent != f and not bubblewrap.is_system_path(f)}


def _paths(names: Iterable[str]) -> set[Path]:
    """A name that begins with a variable which is not set stands for nothing."""
    paths = (Path(os.path.expandvars(os.path.expanduser(name))) for name in names)
    return {path.resolve() for path in paths if path.is_absolute()}
