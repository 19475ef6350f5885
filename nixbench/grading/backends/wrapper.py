"""Running a user's own Nix command on the staged flake."""

import json
import signal
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from nixbench.grading.backends.flake import Flake
from nixbench.support.scratch import scratch_dir
from nixbench.toolchain.stores import with_store

_STARTS_PROGRAMS = {"run", "shell", "develop"}
_DEFAULTS_TO_DOT = {
    *((name,) for name in ("build", "run", "shell", "develop")),
    *(("flake", name) for name in ("archive", "check", "metadata", "show")),
}
_NO_FLAKE = {"daemon", "config", "store", "hash", "key", "nar", "help"}
_ELSEWHERE = ("store", "eval-store", "builders", "post-build-hook", "to")
_VALUES = {
    **dict.fromkeys(("--option", "--override-input", "--override-flake", "--arg", "--argstr"), 2),
    **dict.fromkeys((f"--{name}" for name in _ELSEWHERE), 1),
    **dict.fromkeys(("-o", "--out-link", "-j", "--max-jobs", "--cores", "--log-format"), 1),
    **dict.fromkeys(("--system", "--timeout", "--profile", "--substituters"), 1),
}


class NixArguments:
    def __init__(self, words: Sequence[str]) -> None:
        ends = [at for at, word in enumerate(words) if word in ("--", "-c", "--command")]
        end = ends[0] if ends else len(words)
        self._own, self._passed_on = list(words[:end]), list(words[end:])
        self._positions: list[int] = []
        self._settings: dict[str, str] = {}
        at = 0
        while at < end:
            word, count = words[at], _VALUES.get(words[at], 0)
            if values := self._own[at + 1 : at + 1 + count]:
                self._settings[values[0] if word == "--option" else word[2:]] = values[-1]
            elif not word.startswith("-"):
                self._positions.append(at)
            at += 1 + count
        self._positional = tuple(words[at] for at in self._positions)

    @property
    def command(self) -> str:
        return next(iter(self._positional), "help")

    @property
    def store(self) -> str | None:
        return self._settings.get("store")

    @property
    def sharing(self) -> str | None:
        """The option by which the flake would leave the usual store."""
        return next((f"--{name}" for name in _ELSEWHERE if self._settings.get(name)), None)

    @property
    def needs_flake(self) -> bool:
        return self.command not in _NO_FLAKE or any(map(_is_dot, self._positional))

    def on(self, reference: str) -> list[str]:
        own = [
            reference + word[1:] if at in self._positions and _is_dot(word) else word
            for at, word in enumerate(self._own)
        ]
        implied = [reference] * (self._positional in _DEFAULTS_TO_DOT)
        return [*own, *implied, *self._passed_on]


def _is_dot(word: str) -> bool:
    return word == "." or word.startswith(".#")


def run_nix(flake: Flake, arguments: NixArguments) -> int:
    """With our own terminal. The registry's `nixbench` is the staged flake, for other flakes."""
    env, reference = dict(flake.environment), flake.reference if arguments.needs_flake else "."
    argv = flake.command("nix", *arguments.on(reference))
    if arguments.needs_flake:
        registry = flake.cleanup.enter_context(scratch_dir(Path("/tmp"))) / "registry.json"
        entry = {
            "from": {"type": "indirect", "id": "nixbench"},
            "to": {"type": "path", "path": reference.removeprefix("path:")},
        }
        registry.write_text(json.dumps({"version": 2, "flakes": [entry]}))
        if flake.on_host:
            env["NIX_CONFIG"] += f"flake-registry = {registry}\n"
    if flake.root and arguments.command in _STARTS_PROGRAMS:
        argv[:0] = with_store(flake.root, flake.toolchain.bubblewrap)
    return wait_for(argv, env)


def wait_for(argv: Sequence[str], env: Mapping[str, str]) -> int:
    """Signals are passed on, and the end awaited, so that a study can write its checkpoint."""
    with subprocess.Popen(argv, env=env) as process:
        endings = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
        for ending in endings:
            if signal.getsignal(ending) is not signal.SIG_IGN:
                signal.signal(ending, lambda number, _: process.send_signal(number))
        status = process.wait()
    return 128 - status if status < 0 else status
