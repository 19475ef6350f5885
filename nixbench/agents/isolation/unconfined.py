"""The profile `none`: nothing is hidden, but the environment points nowhere that it should not."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from nixbench.agents.isolation import environment, real_systems
from nixbench.agents.isolation.hiding import private_paths
from nixbench.agents.isolation.model import CallFolder, Surroundings, View
from nixbench.support.scratch import scratch_dir, scratch_root

_DAEMON_SOCKET = "/nix/var/nix/daemon-socket/socket"
_CALL = re.compile(r"(#!|exec )((?:/usr)?/bin/(\w+))")


class Unconfined:
    def __init__(self, around: Surroundings) -> None:
        self._around = around
        self._inherited = environment.inherited(around, private_paths(around.hidden))

    @contextmanager
    def __call__(self, folder: CallFolder) -> Iterator[View]:
        around = self._around
        program = around.staged.source if around.staged else None
        environment.stock(around, folder.tools, folder.opt)
        environment.link_commands(around, folder, program)
        real_systems.link_systems(folder)
        if folder.tools.closure:
            _point_at_tools(folder.opt / "minipkgs", folder.tools.programs)
        base = {"HOME": str(folder.home), **self._inherited, "TMPDIR": str(folder.tmp)}
        base["GIT_CEILING_DIRECTORIES"] = str(folder.root)
        # Builders do not quote the store's path.
        with scratch_dir(scratch_root(plain=True)) as own:
            # Only a store under its own name has its outputs at their paths without any mount.
            # No binary cache serves it.
            nix = environment.private_nix("none", own, folder.tools.sandbox_paths(own / "tools"))
            nix["NIX_STORE_DIR"] = str(own / "store")
            # No build task runs on such a host, so the user's store and its caches serve better.
            if not around.toolchain.bubblewrap.usable and os.path.exists(_DAEMON_SOCKET):
                nix = {"NIX_CONFIG": environment.nix_settings(around.network, None)}
            env = environment.variables(around, base, folder.opt, nix)
            yield View(folder.workspace, folder.home, program, env)


def _point_at_tools(minipkgs: Path, programs: Mapping[str, str]) -> None:
    """What is built must run outside a build too, where NixOS has no /bin/bash."""
    for launcher in minipkgs.glob("host/*/bin/*"):
        launcher.chmod(0o755)
        launcher.write_text(
            _CALL.sub(lambda m: m[1] + programs.get(m[3], m[2]), launcher.read_text())
        )
