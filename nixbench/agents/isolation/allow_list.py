"""The profile `linux-bwrap-v1`, in which the agent sees only what is listed."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from nixbench.agents.isolation import environment, real_systems
from nixbench.agents.isolation.hiding import check_hideable, private_paths, store_copies
from nixbench.agents.isolation.model import CallFolder, Mounts, Surroundings, View
from nixbench.agents.isolation.profiles import SEALED, read_policy, within
from nixbench.sandbox import bubblewrap
from nixbench.sandbox.process import Command, capture
from nixbench.support.errors import InputError, SetupError
from nixbench.toolchain.programs import complaint
from nixbench.toolchain.stores import NIX_STORE
from nixbench.toolchain.tools import declared_tools

_OPT = Path("/opt")
_CERTIFICATES = ("/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt")
_BUNDLE = "/etc/ca-bundle.crt"
_MAX_HOME_PROBES = 200


class AllowList:
    def __init__(self, around: Surroundings) -> None:
        self._around = around
        self._policy = policy = read_policy(SEALED)
        # What is called by name here is staged, or is one of the system's programs.
        scripts = [script.path for script in around.scripts if script.span]
        for script in scripts:
            if not bubblewrap.is_system_path(script):
                raise InputError(
                    f"{script}: cannot be seen under {SEALED}. Give it as --agent-executable, "
                    f"and call it as '{script.name}' in the command."
                )
        nix, staged = around.toolchain.nix, around.staged
        listed = policy["read_only"] + (policy["name_service"] if around.network == "open" else [])
        self._system = [path for path in map(Path, listed) if path.exists()]

        tools = [Path(p).resolve() for p in map(shutil.which, policy["tools"]) if p]
        tools = [tool for tool in tools if tool.is_relative_to(NIX_STORE)]
        self._path = ":".join(dict.fromkeys([*policy["path"], *(str(t.parent) for t in tools)]))
        programs = [nix.path, *tools, Path("/bin/sh"), *scripts]
        programs += [staged.source] if staged else []
        self._toolchain = [*nix.mounts, *_closure(nix.path, map(Path.resolve, programs))]
        self._toolchain += map(Path, declared_tools(True).closure)

        shown = [p.resolve() for p in (*self._system, *self._toolchain)]
        package = Path(__file__).resolve().parents[2]
        private = [*private_paths([*around.hidden, package]), *store_copies()]
        check_hideable(private)
        # An agent's own program may be named like a part of the corpus.
        private = [path for path in private if path not in around.closure]
        self._covered = [path for path in private if within(path, shown)]
        home = Path.home().resolve()
        entries = [entry for entry in sorted(home.glob("*")) if not within(entry.resolve(), shown)]
        self._unseen = {
            "private-paths-hidden": private,
            "host-home-hidden": [home, *entries[:_MAX_HOME_PROBES]],
            "no-daemon-socket": list(map(Path, policy["forbidden"])),
        }
        self._stock = environment.SharedStock(around)

    @contextmanager
    def __call__(self, folder: CallFolder) -> Iterator[View]:
        around, policy, staged = self._around, self._policy, self._around.staged
        workspace, home = Path(policy["workspace"]), Path(policy["home"])
        program = _OPT / "agent" / staged.program if staged else None
        environment.link_commands(around, folder, program)
        mounts = self._host_mounts()
        mounts.bind(folder.workspace, workspace)
        mounts.bind(folder.home, home)
        mounts.bind(folder.tmp, Path("/tmp"))
        mounts.bind(folder.nix, NIX_STORE.parent)
        real_systems.mount_systems(folder, mounts, _OPT)
        for entry in folder.opt.iterdir():
            mounts.show(entry, _OPT / entry.name)
        paths = self._stock.mount(folder, mounts, _OPT)
        for place, source in staged.files.items() if staged else ():
            mounts.show(source, _OPT / "agent" / place)
        for name, content in self._etc().items():
            (folder.private / name).write_text(content)
            mounts.show(folder.private / name, Path("/etc", name))

        base = {"HOME": str(home), "USER": policy["user"], "LANG": "C.UTF-8", "PATH": self._path}
        # On NixOS the bundle is a link into the store, which would dangle.
        if certificates := next(filter(os.path.exists, _CERTIFICATES), None):
            mounts.show(Path(certificates), Path(_BUNDLE))
            base |= {"SSL_CERT_FILE": _BUNDLE, "NIX_SSL_CERT_FILE": _BUNDLE}
        nix = environment.private_nix(around.network, NIX_STORE.parent / "var", paths)
        env = environment.variables(around, base, _OPT, nix)
        arguments = [
            *bubblewrap.CONFINED,
            *(["--share-net"] if around.network == "open" else []),
            *("--unshare-user", "--uid", str(policy["uid"]), "--gid", str(policy["uid"])),
            *("--hostname", policy["hostname"], "--dev", "/dev"),
            *bubblewrap.guarded_proc(),
            *mounts.arguments(),
            *("--remount-ro", "/", "--chdir", str(workspace)),
        ]
        places = [Path("/proc"), Path("/dev"), *mounts.at]
        yield View(workspace, home, program, env, arguments, self._unseen, places)

    def _host_mounts(self) -> Mounts:
        mounts = Mounts()
        for path in self._system:
            (mounts.mirror if path.parent == Path("/") else mounts.show)(path)
        for path in self._toolchain:
            mounts.show(path)
        for path, source in self._around.closure.items():
            mounts.mirror(source, path)
        for path in self._covered:
            mounts.cover(path, path)
        return mounts

    def _etc(self) -> dict[str, str]:
        user, uid, home = (self._policy[key] for key in ("user", "uid", "home"))
        files = {
            "passwd": f"{user}:x:{uid}:{uid}::{home}:/bin/bash\n",
            "group": f"{user}:x:{uid}:\n",
        }
        if Path("/etc/hosts") not in self._system:
            files["hosts"] = f"127.0.0.1 localhost {self._policy['hostname']}\n"
        return files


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
