"""The programs that the tests need, and how to get each one without root.

Add a program to TOOLS. A Python package goes in the `test` extra of pyproject.toml instead.
"""

import shlex
import shutil
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from nixbench.support.errors import SetupError
from nixbench.support.files import remove_tree
from nixbench.toolchain.cache import Say, cache_path, name_for, staging_for
from nixbench.toolchain.discovery import find_bubblewrap, find_nix


@dataclass(frozen=True)
class Tool:
    program: str
    remedy: str
    """What to do if it cannot be installed."""
    install: str | None = None
    """A shell command that creates "$1/bin/PROGRAM". It runs if the program is not on PATH."""


TOOLS = (
    Tool("git", "Install your system's git package."),
    # The agent tests run install-agent-clis.sh when they first need a CLI.
    Tool("npm", "Install your system's npm package."),
    Tool(
        "chromium",
        "Install your system's chromium package.",
        f'sh {shlex.quote(str(Path(__file__).with_name("install-chromium.sh")))} "$1"',
    ),
)


def provide_tools(say: Say) -> list[Path]:
    """The folders to put on PATH, so that Nix, bubblewrap and all of TOOLS are there."""
    folders = [find_nix(say).bin_dir]
    bubblewrap = find_bubblewrap(say)
    if bubblewrap.path is None or not bubblewrap.usable:
        say(f"warning: the tests of the sandbox will fail. {bubblewrap.problem}")
    elif not shutil.which("bwrap"):
        folders.append(cache_path("commands") / name_for(bubblewrap.path))
        folders[-1].mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            (folders[-1] / "bwrap").symlink_to(bubblewrap.path)
    for tool in TOOLS:
        try:
            if not shutil.which(tool.program):
                folders.append(_install(tool, say))
        except SetupError as error:
            say(f"warning: the tests that need {tool.program} will fail. {error}")
    return folders


def _install(tool: Tool, say: Say) -> Path:
    if tool.install is None:
        raise SetupError(tool.remedy)
    prefix = cache_path("test-tools") / f"{tool.program}-{name_for(Path(tool.install))}"
    # Installed in place, and marked when whole, because installers record their prefix.
    with staging_for(prefix, say) as work:
        if not (prefix / ".installed").exists():
            say(f"Installing {tool.program} into {prefix}.")
            remove_tree(prefix)
            command = ["sh", "-ec", tool.install, "sh", str(prefix)]
            done = subprocess.run(command, cwd=work, stdin=subprocess.DEVNULL, stdout=2)
            if done.returncode != 0 or not (prefix / "bin" / tool.program).exists():
                raise SetupError(f"It could not be installed. {tool.remedy}")
            (prefix / ".installed").touch()
    return prefix / "bin"
