"""What a profile is given, and what it makes of one job."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from nixbench.toolchain.model import Toolchain


@dataclass(frozen=True)
class Staged:
    """An agent's program, with the files that it needs beside it."""

    name: str
    """What it is called on PATH."""
    program: Path
    """Relative to the staging folder."""
    files: Mapping[Path, Path]
    """Files and folders of the host, by their place in the staging folder."""
    source: Path
    """The program on the host."""


@dataclass(frozen=True)
class Surroundings:
    """The same for every job of an agent."""

    toolchain: Toolchain
    hidden: tuple[Path, ...]
    network: str
    endpoints: tuple[str, ...] = ()
    pass_env: tuple[str, ...] = ()
    staged: Staged | None = None
    shown: tuple[Path, ...] = ()
    """Files of the user's that stay visible under `local`, although they are in a hidden folder."""
    closure: Mapping[Path, Path] = field(default_factory=dict)
    """The store paths of a flake app, each with where it is on the host."""


@dataclass(frozen=True)
class Cell:
    """A job's private folder on the host."""

    root: Path

    @property
    def workspace(self) -> Path:
        return self.root / "workspace"

    @property
    def home(self) -> Path:
        """Empty at first. It is HOME where the profile gives a fresh one."""
        return self.root / "home"


@dataclass(frozen=True)
class View:
    """A cell as the agent will see it."""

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


Profile = Callable[[Cell], View]
