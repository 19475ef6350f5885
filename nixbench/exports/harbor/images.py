"""The two images of a task. Their instructions differ between tasks only in the last layers."""

import re
from importlib import metadata
from pathlib import Path

import nixbench
from nixbench.corpus.caches import CACHES
from nixbench.corpus.contracts import base_files
from nixbench.corpus.model import Task
from nixbench.exports.archives import WORKSPACE, pack
from nixbench.support.layout import data_root
from nixbench.support.trees import REGULAR, TreeEntry, read_entry, read_tree, write_tree
from nixbench.toolchain.model import Lib
from nixbench.toolchain.tools import BUILD_TOOLS, debian_packages

PYTHON = "/opt/venv/bin/python"
ENGINE = "/opt/engine"

_GRADING_NEEDS = (
    *("dulwich", "filelock", "msgspec", "psutil", "pyyaml", "urllib3"),
    *("tree-sitter", "tree-sitter-bash", "tree-sitter-nix"),
)
_ENGINE_DATA = ("nix/kit", "nix/offline-lib", "vendor")
_PACKAGES = " ".join(["nix-bin bubblewrap ca-certificates python3-venv", *BUILD_TOOLS])

# The image names its own date in Debian's archive of snapshots, in a comment above each source.
_BASE = f"""\
FROM debian:trixie-20251229-slim@sha256:\
4bcb9db66237237d03b55b969271728dd3d955eaaa254b9db8a3db94550b1885
RUN sed -i -e '/^URIs:/d' -e 's|^# http://snapshot|URIs: http://snapshot|' \\
      /etc/apt/sources.list.d/debian.sources \\
 && echo 'Acquire::Check-Valid-Until "false";' >/etc/apt/apt.conf.d/snapshot \\
 && apt-get update \\
 && apt-get install -y --no-install-recommends {_PACKAGES}
"""
_AGENT = """\
COPY nix.conf /etc/nix/nix.conf
COPY nix-path.tar /opt/nix-path.tar
RUN tar -xf /opt/nix-path.tar -C /opt
ENV NIX_PATH=nixpkgs/lib=/opt/nix-path/lib:minipkgs=/opt/nix-path/minipkgs
"""
_NIX_CONF = """\
experimental-features = nix-command flakes
build-users-group =
sandbox = false
substituters =
flake-registry =
"""
_VERIFIER = f"""\
COPY requirements.txt /opt/requirements.txt
RUN python3 -m venv /opt/venv && {PYTHON} -m pip install --no-deps -r /opt/requirements.txt
COPY engine.tar /opt/engine.tar
RUN tar -xf /opt/engine.tar -C /opt
ENV PYTHONPATH={ENGINE} XDG_CACHE_HOME=/opt/cache
"""
# Without them, only an answer on which the kit abstains is left unmeasured.
_REAL_SYSTEMS = (
    f"RUN {PYTHON} -c 'from nixbench.toolchain import trees; "
    "trees.find_trees(trees.LANDMARKS, True, print)'\n"
)


def lay_shared(folder: Path, lib: Lib) -> None:
    """What the build contexts `environment` and `tests` hold for every task.

    In archives, because Harbor checks and hashes every file of a task for each trial.
    """
    data = "engine/nixbench/_data"
    offered = _tree(lib.path, "nix-path/lib")
    offered |= _tree(data_root() / "nix/kit/minipkgs", "nix-path/minipkgs")
    pack(offered, folder / "environment/nix-path.tar")
    (folder / "environment/nix.conf").write_text(_NIX_CONF)
    engine = _tree(Path(nixbench.__file__).parent, "engine/nixbench", "_data", "publishing")
    for name in _ENGINE_DATA:
        engine |= _tree(data_root() / name, f"{data}/{name}")
    engine[f"{data}/flake.lock"] = read_entry(data_root() / "flake.lock", REGULAR)
    if lib.kind == "pinned":
        engine |= _tree(lib.path, f"{data}/vendor/nixpkgs-lib/lib")
    pack(engine, folder / "tests/engine.tar")
    # The versions that grade here.
    pins = "".join(f"{name}=={metadata.version(name)}\n" for name in _GRADING_NEEDS)
    (folder / "tests/requirements.txt").write_text(pins)


def lay_own(folder: Path, task: Task, categories: tuple[str, ...], lib: Lib) -> None:
    """What they hold for this task alone."""
    names = [tool for tool in task.tools if re.fullmatch(r"[\w.+-]+", tool)]
    extra = sorted({*debian_packages(names).split()} - {*_PACKAGES.split()})
    tools = f"RUN apt-get install -y --no-install-recommends {' '.join(extra)}\n" * bool(extra)
    write_tree(base_files(task, "starter"), folder / "environment/workspace")
    (folder / "environment/Dockerfile").write_text(
        f"{_BASE}{_AGENT}{tools}COPY workspace {WORKSPACE}\nWORKDIR {WORKSPACE}\n"
    )
    write_tree(_tree(task.directory, f"tasks/{task.id}"), folder / "tests/corpus")
    (vocabulary := folder / "tests/corpus/corpus/categories.toml").parent.mkdir()
    vocabulary.write_text(f"categories = {sorted({*categories, task.category})}\n", "utf-8")
    real = _REAL_SYSTEMS * (
        bool(task.real_system or task.needs_home_manager) and lib.kind == "pinned"
    )
    (folder / "tests/Dockerfile").write_text(
        f"{_BASE}{_VERIFIER}{real}{tools}COPY corpus /tests/corpus\nCOPY test.sh /tests/test.sh\n"
    )


def _tree(source: Path, place: str, *left_out: str) -> dict[str, TreeEntry]:
    found = read_tree(source, {*CACHES, *left_out})
    return {f"{place}/{name}": entry for name, entry in found.items()}
