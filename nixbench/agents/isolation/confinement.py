"""The way in: `confine` an agent once, then open a sandbox for each of its calls."""

import os
import shlex
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from nixbench.agents.isolation.allow_list import AllowList
from nixbench.agents.isolation.local import LocalProfile
from nixbench.agents.isolation.measuring import Measurer, serving
from nixbench.agents.isolation.model import CallFolder, Profile, Surroundings
from nixbench.agents.isolation.profiles import SEALED, settle
from nixbench.agents.isolation.sandbox import Sandbox
from nixbench.agents.isolation.unconfined import Unconfined
from nixbench.agents.redaction import Redactor, keys_in
from nixbench.agents.scripts import scripts_of
from nixbench.agents.staging import Staged
from nixbench.sandbox.limits import MIB
from nixbench.sandbox.namespace import SandboxError
from nixbench.sandbox.process import HeadAndTail
from nixbench.sandbox.proxy import endpoint
from nixbench.support.errors import InputError, SetupError
from nixbench.support.scratch import remove_tree, scratch_dir
from nixbench.support.text import Say, one_line, shorten, silent
from nixbench.toolchain.model import Toolchain

_REHEARSAL_SECONDS = 600
PROFILES: dict[str, Callable[[Surroundings], Profile]] = {
    "none": Unconfined,
    "local": LocalProfile,
    SEALED: AllowList,
}


@dataclass(frozen=True)
class Confinement(Surroundings):
    view_of: Profile

    @property
    def secrets(self) -> list[str]:
        """The values that are handed to the agent, and must be in nothing that is shared."""
        holders = [value for name, value in os.environ.items() if name.upper().endswith("_PROXY")]
        if login := self.login:
            with suppress(OSError):
                holders.append(login.read_text(errors="replace"))
        return [*(os.environ[name] for name in self.pass_env), *keys_in(*holders)]

    @contextmanager
    def open(
        self,
        root: Path,
        task_id: str | None = None,
        tools: Sequence[str] = (),
        measure: Measurer | None = None,
    ) -> Iterator[Sandbox]:
        """`root` holds `workspace`. Afterwards it holds what is left of that, and the status.

        `tools` are the programs that the task declares for its builds. With `measure`, the agent
        has a command of that name.
        """
        folder = CallFolder(root, tools)
        try:
            for private in (folder.private, folder.home, folder.tmp, folder.nix, folder.opt):
                private.mkdir(mode=0o700)
            if measure:
                # Before the profile lists what it is to mount.
                (folder.opt / "answers").mkdir()
            with (
                self.view_of(folder) as view,
                serving(folder, view, measure) if measure else nullcontext(),
            ):
                yield Sandbox(self, folder, view, task_id)
        finally:
            _keep_only(root, [folder.workspace, folder.private])
            if not folder.workspace.is_dir():
                remove_tree(folder.workspace)
            _keep_only(folder.private, [folder.status])

    def rehearse(self, root: Path, command: str, tools: Sequence[str] = ()) -> tuple[int, str]:
        """Run `command` in place of the agent, with nothing admitted. Its status and output."""
        output = HeadAndTail(MIB)
        with self.open(root, None, tools) as box:
            box.around = replace(self, endpoints=())
            argv = ["/bin/sh", "-c", command]
            try:
                end = box.run(argv, {}, _REHEARSAL_SECONDS, output, output, threading.Event())
            except SandboxError as error:
                raise SetupError(
                    f"Isolation '{self.profile}' does not work here. {error} See `nixbench doctor`."
                ) from error
        said = Redactor(self.secrets)(output.value()).decode(errors="replace")
        return end.returncode, one_line(said)

    def try_out(self, argv: Sequence[str] | None = None) -> str:
        """Start the sandbox once, and the staged program as `argv`. Returns its standard output."""
        with scratch_dir() as root:
            (root / "workspace").mkdir()
            # The errors are only shown for a failure, lest a warning be taken for the version.
            command = f"{shlex.join(argv or [':'])} 2>errors || {{ cat errors; exit 1; }}"
            status, said = self.rehearse(root, command)
        if status != 0:
            raise SetupError(
                f"{self.staged.source if self.staged and argv else '/bin/sh'}: does not start "
                f"under isolation '{self.profile}' ({shorten(said, 600) or 'it gave no reason'}). "
                "Install it again, or give its native program as --agent-executable."
            )
        return said


def confine(
    toolchain: Toolchain,
    *,
    profile: str | None = None,
    network: str | None = None,
    endpoints: Iterable[str] = (),
    pass_env: Iterable[str] = (),
    hidden: Sequence[Path] = (),
    staged: Staged | None = None,
    command: str | None = None,
    folder: Path = Path(),
    closure: Mapping[Path, Path] | None = None,
    login: Path | None = None,
    built_in: bool = False,
    trusted: bool = False,
    say: Say = silent,
) -> Confinement:
    """Raises NixBenchError for an isolation that cannot be had.

    `hidden` is the corpus, the results, and the folder that holds every call's folder. `command`
    is the user's own, typed in `folder`. `closure` maps a flake app's store paths to where they
    are on the host. A `built_in` agent gets a fresh home, and no variable of the user's steers it.
    For a `trusted` command, the corpus's own, the machine is not searched for copies of answers.
    """
    profile, network = settle(profile, network, False, toolchain.bubblewrap, say)
    for name in (pass_env := tuple(pass_env)):
        if name not in os.environ:
            raise SetupError(f"--pass-env {name}: that variable is not set. Export it.")
    admitted = (
        tuple(sorted({*map(checked_endpoint, endpoints)})) if network == "provider-only" else ()
    )
    scripts = list(scripts_of(command, folder)) if command else []
    policy = (toolchain, profile, network, admitted, hidden, pass_env)
    around = Surroundings(*policy, staged, scripts, closure or {}, login, built_in, trusted)
    return Confinement(**vars(around), view_of=PROFILES[profile](around))


def checked_endpoint(address: str) -> str:
    try:
        return endpoint(address)
    except ValueError:
        shown = Redactor(keys_in(address)).text(address)
        raise InputError(f"'{shown}' is not an endpoint. Give HOST[:PORT] or a URL.") from None


def _keep_only(folder: Path, kept: Sequence[Path]) -> None:
    """The agent may have locked any of them, or put a link in its place."""
    if folder.is_symlink() or not folder.is_dir():
        return
    with suppress(OSError):
        folder.chmod(0o700)
    for entry in folder.iterdir():
        if entry not in kept or entry.is_symlink():
            remove_tree(entry)
        elif entry.is_dir():
            with suppress(OSError):
                entry.chmod(0o755)
