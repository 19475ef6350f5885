"""The build probe: the evaluator's own script drives real Nix on a copy of the candidate."""

import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from nixbench.grading import diagnostics
from nixbench.grading.session import Session
from nixbench.sandbox import bubblewrap
from nixbench.sandbox.limits import FEW_THREADS_ENVIRONMENT, FEW_THREADS_SETTING
from nixbench.support.digests import text_digest
from nixbench.support.layout import data_root
from nixbench.support.scratch import remove_tree
from nixbench.toolchain.builds import build_settings
from nixbench.toolchain.programs import NIX_COMMANDS, is_older
from nixbench.toolchain.stores import real_path, store_mount
from nixbench.toolchain.tools import TOOL_PATH, Tools, declared_tools, uncovered

_ROOT = Path("/nixbench")
_SITE = _ROOT / "build"
_MAX_LOG_CHARACTERS = 64 << 10


def observe(session: Session, request: Mapping[str, Any], store: Path | None) -> object:
    task, toolchain = session.task, session.toolchain
    if not task.builds:
        raise ValueError("a build probe needs `builds = true` in metadata.toml")
    site = _site(session, request["store"])
    remove_tree(site / "project")
    shutil.copytree(session.snapshot, site / "project", symlinks=True)
    (site / "tmp").mkdir(exist_ok=True)
    (script := session.scratch / "build-probe.sh").write_text(request["script"])

    searched = {
        "nixpkgs/lib": toolchain.lib.path.resolve(),
        "minipkgs": data_root() / "nix" / "kit" / "minipkgs",
    }
    if session.data is not None:
        searched["data"] = session.data
    tools = declared_tools(True, task.tools)
    settings = build_settings(tools.sandbox_paths())
    if not is_older(toolchain.nix.language, "2.26"):
        settings += "build-hook =\n"  # A second Nix, which would only say that it has no builders.
    env = {
        "PATH": f"{_ROOT}/bin:{TOOL_PATH}",
        "HOME": str(_SITE / "home"),
        "TMPDIR": str(_SITE / "tmp"),
        "NO_COLOR": "1",
        **FEW_THREADS_ENVIRONMENT,
        "NIX_CONFIG": f"{settings}{FEW_THREADS_SETTING}store = {_SITE / 'store'}\n",
        "NIX_PATH": ":".join([*(f"{n}={_ROOT / n}" for n in searched), f"project={_SITE}/project"]),
    }
    mounts = [*bubblewrap.room_for_nix_sandbox(), *bubblewrap.writable(site, _SITE)]
    mounts += tools.mounts(session.scratch / "build-tools")
    for name in NIX_COMMANDS:
        mounts += ("--symlink", uncovered(toolchain.nix.path), f"{_ROOT}/bin/{name}")
    for name, path in (*searched.items(), ("probe.sh", script)):
        mounts += bubblewrap.read_only(path, _ROOT / name)
    argv = ["bash", str(_ROOT / "probe.sh")]
    done = session.run_script(argv, env, _SITE / "project", mounts, site, task.timeout_seconds)
    log = done.stderr.decode(errors="replace").replace("\0", "")
    session.diagnostics.append(f"--- build probe: status {done.returncode}\n{log}")
    if toolchain.lib.kind == "offline":
        # A script may catch the error, and print it as a part of its result.
        diagnostics.refuse_abstention(log + done.stdout.decode(errors="replace"))
    if done.limit:
        _remove_unfinished_builds(site)
    return {
        "status": done.returncode,
        "stdout": done.stdout.decode(errors="replace").replace("\0", ""),
        "stderr": log[-_MAX_LOG_CHARACTERS:],
        "problem": f"it was stopped at {done.limit}"
        if done.limit
        else diagnostics.summarise_build(log, str(_SITE / "project")),
    }


def closure_mounts(session: Session, store: str, closure: Iterable[str], tools: Tools) -> list[str]:
    """A /nix/store with nothing but `closure` and the tools, as after a copy to a new machine."""
    built = _site(session, store) / "store"
    mounts = ["--tmpfs", "/nix/store"]
    for path in tools.closure:
        mounts += store_mount(Path(path), path)
    for path in closure:
        mounts += store_mount(real_path(built, path), path)
    return mounts


def _remove_unfinished_builds(site: Path) -> None:
    """What a killed build leaves would count against the disk limit of the next probe."""
    store = site / "store" / "nix"
    for leftover in (site / "tmp", store / "var/nix/builds", *store.glob("store/*.drv.chroot")):
        # The candidate's own code may have run here, and left a link.
        if leftover.resolve() == site.resolve() / leftover.relative_to(site):
            remove_tree(leftover)


def _site(session: Session, store: str) -> Path:
    """The folder that the probes which name one store share."""
    return session.scratch / "builds" / text_digest(store)[:12]
