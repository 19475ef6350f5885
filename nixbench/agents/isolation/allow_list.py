"""The profile `linux-bwrap-v1`, in which the agent sees only what is listed."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from nixbench.agents.isolation.common import (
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
from nixbench.sandbox.process import Command, capture
from nixbench.support.errors import SetupError
from nixbench.toolchain.programs import complaint
from nixbench.toolchain.stores import NIX_STORE

PROFILE = "linux-bwrap-v1"

_PLACES = ("workspace", "home", "agent", "lib", "minipkgs")
_LISTS = ("read_only", "name_service", "path", "tools", "forbidden")
_LINKS = Path("/opt/bin")
_CERTIFICATES = ("/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt")
_MAX_HOME_PROBES = 200


class AllowList:
    def __init__(self, surroundings: Surroundings) -> None:
        self._around = surroundings
        self._policy = policy = read_policy(PROFILE, (*_PLACES, *_LISTS, "user", "uid", "hostname"))
        self._at = {name: Path(policy.text(name)) for name in _PLACES}
        nix, staged = surroundings.toolchain.nix, surroundings.staged
        listed = policy.texts("read_only")
        listed += policy.texts("name_service") if surroundings.network == "open" else ()
        self._system = [path for path in map(Path, listed) if path.exists()]

        tools = [Path(p).resolve() for p in map(shutil.which, policy.texts("tools")) if p]
        tools = [tool for tool in tools if tool.is_relative_to(NIX_STORE)]
        self._path = [nix.bin_dir, *(t.parent for t in tools), *map(Path, policy.texts("path"))]
        programs = [nix.path, *tools, Path("/bin/sh"), *([staged.source] if staged else [])]
        self._toolchain = [*nix.mounts, *_closure(nix.path, map(Path.resolve, programs))]
        # On NixOS the bundle is a link into the store, which would dangle.
        self._certificates = next((p for p in map(Path, _CERTIFICATES) if p.exists()), None)

        shown = [p.resolve() for p in (*self._system, *self._toolchain)]
        private = [*surroundings.hidden, *store_copies()]
        self._covered = [path for path in private if within(path, shown)]
        home = Path.home().resolve()
        entries = sorted(home.iterdir()) if os.access(home, os.R_OK) else []
        self._unseen = {
            "private-paths-hidden": private,
            "host-home-hidden": [home, *(e for e in entries if not within(e.resolve(), shown))][
                :_MAX_HOME_PROBES
            ],
            "no-daemon-socket": list(map(Path, policy.texts("forbidden"))),
        }

    def __call__(self, cell: Cell) -> View:
        around, at, staged = self._around, self._at, self._around.staged
        mounts = _Mounts()
        for name, place in (("tmp", Path("/tmp")), ("nix", NIX_STORE.parent)):
            (cell.root / name).mkdir()
            mounts.add("--bind", cell.root / name, place)
        mounts.add("--bind", cell.home, at["home"])
        mounts.add("--bind", cell.workspace, at["workspace"])
        for path in self._system:
            is_top_link = path.is_symlink() and path.parent == path.parent.parent
            mounts.add("--symlink" if is_top_link else "--ro-bind", path, path)
        mounts.arguments += bubblewrap.hidden(self._covered)
        mounts.places += self._covered
        for path in self._toolchain:
            mounts.add("--ro-bind", path, path)
        for path, source in around.closure.items():
            if path not in self._toolchain:
                mounts.add("--symlink" if source.is_symlink() else "--ro-bind", source, path)
        # Copies, because the table of mounts would tell where the checkout is.
        lib, minipkgs = lib_and_minipkgs(around, cell, copy_folder)
        mounts.add("--ro-bind", lib, at["lib"])
        mounts.add("--ro-bind", minipkgs, at["minipkgs"])
        for name, content in self._etc().items():
            (cell.root / name).write_text(content)
            mounts.add("--ro-bind", cell.root / name, Path("/etc", name))

        env, program = self._environment(), None
        if self._certificates:
            bundle = Path("/etc/ca-bundle.crt")
            mounts.add("--ro-bind", self._certificates, bundle)
            env = {"SSL_CERT_FILE": str(bundle), "NIX_SSL_CERT_FILE": str(bundle)} | env
        if staged:
            program = at["agent"] / staged.program
            for place, source in staged.files.items():
                mounts.add("--ro-bind", source, at["agent"] / place)
            mounts.add("--ro-bind", link_program(cell.root / "bin", staged.name, program), _LINKS)
            env["PATH"] = f"{_LINKS}:{env['PATH']}"

        uid = str(self._policy.integer("uid"))
        arguments = [
            *bubblewrap.CONFINED,
            *(["--share-net"] if around.network == "open" else []),
            *("--unshare-user", "--uid", uid, "--gid", uid),
            *("--hostname", self._policy.text("hostname"), "--dev", "/dev"),
            *bubblewrap.guarded_proc(),
            *mounts.arguments,
            *("--remount-ro", "/", "--chdir", str(at["workspace"])),
        ]
        places = [Path("/proc"), Path("/dev"), *mounts.places]
        return View(at["workspace"], at["home"], program, env, arguments, self._unseen, places)

    def _environment(self) -> dict[str, str]:
        around = self._around
        return {
            "HOME": str(self._at["home"]),
            "USER": self._policy.text("user"),
            "LANG": "C.UTF-8",
            **{name: os.environ[name] for name in around.pass_env if name in os.environ},
            "PATH": ":".join(map(str, dict.fromkeys(self._path))),
            "NIX_PATH": f"nixpkgs/lib={self._at['lib']}:minipkgs={self._at['minipkgs']}",
            "NIX_REMOTE": "local",
            "NIX_CONFIG": nix_settings(around.network),
            **proxy_variables(around.network),
        }

    def _etc(self) -> dict[str, str]:
        user, uid = self._policy.text("user"), self._policy.integer("uid")
        shell = shutil.which("bash", path=":".join(map(str, self._path))) or "/bin/sh"
        files = {
            "passwd": f"{user}:x:{uid}:{uid}::{self._at['home']}:{shell}\n",
            "group": f"{user}:x:{uid}:\n",
        }
        if Path("/etc/hosts") not in self._system:
            files["hosts"] = f"127.0.0.1 localhost {self._policy.text('hostname')}\n"
        return files


class _Mounts:
    def __init__(self) -> None:
        self.arguments: list[str] = []
        self.places: list[Path] = []

    def add(self, kind: str, source: Path, place: Path) -> None:
        origin = os.readlink(source) if kind == "--symlink" else str(source)
        self.arguments += (kind, origin, str(place))
        self.places.append(place)


def _closure(nix: Path, programs: Iterable[Path]) -> list[Path]:
    """The store paths that those of `programs` need that are in the host's store."""
    roots = sorted({str(Path(*p.parts[:4])) for p in programs if p.is_relative_to(NIX_STORE)})
    if not roots:
        return []
    argv = [str(nix.with_name("nix-store")), "--query", "--requisites", *roots]
    done = capture(Command(argv, os.environ, 120))
    if done.returncode != 0:
        raise SetupError(
            f"{roots[0]}: Nix cannot list what it needs ({complaint(done)}). See `nixbench doctor`."
        )
    return [Path(line) for line in os.fsdecode(done.stdout).splitlines()]
