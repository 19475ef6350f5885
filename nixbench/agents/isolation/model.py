"""What a profile is given, and what it makes of one call."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path

from nixbench.agents.scripts import Script
from nixbench.agents.staging import Staged
from nixbench.toolchain.model import Toolchain
from nixbench.toolchain.tools import Tools, declared_tools


@dataclass(frozen=True)
class Surroundings:
    """The same for every call of an agent. `confine` says what each one means."""

    toolchain: Toolchain
    profile: str
    network: str
    endpoints: tuple[str, ...]
    """Every `host:port` that `provider-only` admits."""
    hidden: Sequence[Path]
    pass_env: Sequence[str]
    staged: Staged | None
    scripts: Sequence[Script]
    closure: Mapping[Path, Path]
    login: Path | None
    built_in: bool
    trusted: bool


class CallFolder:
    """The files of one call, on the host."""

    def __init__(self, root: Path, tools: Sequence[str] = ()) -> None:
        self._extra_tools = tools
        self.root = root
        self.workspace = root / "workspace"
        self.private = root / "private"
        self.home = self.private / "home"
        self.tmp = self.private / "tmp"
        self.nix = self.private / "nix"
        self.opt = self.private / "opt"
        self.status = self.private / "status"

    @property
    def tools(self) -> Tools:
        return declared_tools(True, self._extra_tools)


@dataclass(frozen=True)
class View:
    """A call's folder as the agent will see it."""

    workspace: Path
    home: Path
    program: Path | None
    env: Mapping[str, str]
    arguments: Sequence[str] = ()
    """For bubblewrap. Empty when there is no sandbox."""
    unseen: Mapping[str, Sequence[Path]] = field(default_factory=dict)
    """Paths of the host that must be out of sight, by the name of the preflight's check."""
    mounts: Sequence[Path] | None = None
    """Where the profile is an allow-list: every place at which something may be mounted."""


Profile = Callable[[CallFolder], AbstractContextManager[View]]


class Mounts:
    """A sandbox's files. Whatever the order of adding, a deeper place lies on top."""

    def __init__(self) -> None:
        self.at: dict[Path, Sequence[str]] = {}

    def bind(self, source: Path, place: Path) -> None:
        self.at[place] = ("--bind", str(source), str(place))

    def show(self, source: Path, place: Path | None = None) -> None:
        """Read-only, and only if it still exists."""
        place = place or source
        self.at[place] = ("--ro-bind-try", str(source), str(place))

    def mirror(self, source: Path, place: Path | None = None) -> None:
        """As `show`, but a link stays a link."""
        self.show(source, place := place or source)
        if source.is_symlink():
            self.at[place] = ("--symlink", os.readlink(source), str(place))

    def empty(self, place: Path) -> None:
        self.at[place] = ("--tmpfs", str(place))

    def cover(self, source: Path, place: Path) -> None:
        if source.is_dir():
            self.empty(place)
        elif source.exists():
            self.show(Path(os.devnull), place)

    def arguments(self) -> list[str]:
        return [word for place in sorted(self.at, key=str) for word in self.at[place]]
