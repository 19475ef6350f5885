"""The state of each part of the toolchain, with the remedy for what is wrong."""

from dataclasses import asdict, dataclass
from typing import Literal

from nixbench.sandbox.bubblewrap import bare_system
from nixbench.sandbox.process import Command, capture
from nixbench.support.errors import SetupError
from nixbench.support.text import Say
from nixbench.toolchain.discovery import find_bubblewrap, find_nix
from nixbench.toolchain.libs import find_lib, locate_pinned
from nixbench.toolchain.model import Bubblewrap, Lib, Nix
from nixbench.toolchain.pin import load_pin
from nixbench.toolchain.programs import complaint

_OFFLINE_NOTE = "offline: results cannot be published. `nixbench lib sync` gets the pinned lib."


@dataclass(frozen=True)
class Finding:
    part: str
    state: Literal["ok", "warning", "error"]
    detail: str


@dataclass(frozen=True)
class Health:
    nix: Nix | None
    bubblewrap: Bubblewrap
    lib: Lib | None
    findings: tuple[Finding, ...]

    @property
    def ready(self) -> bool:
        return all(finding.state != "error" for finding in self.findings)

    def to_json(self) -> dict[str, object]:
        nix, bubblewrap = self.nix, self.bubblewrap
        return {
            "ready": self.ready,
            "nix": {"path": nix and str(nix.path), "version": nix and nix.version},
            "bubblewrap": {
                "path": bubblewrap.path and str(bubblewrap.path),
                "usable": bubblewrap.usable,
            },
            "lib": self.lib and self.lib.kind,
            "lib_path": self.lib and str(self.lib.path),
            "findings": [asdict(finding) for finding in self.findings],
        }


def check_health(lib_choice: str, say: Say, provision: bool) -> Health:
    findings = []
    nix = lib = None
    try:
        nix = find_nix(say, provision)
        findings.append(Finding("nix", "ok", f"{nix.version} at {nix.path}"))
    except SetupError as error:
        findings.append(Finding("nix", "error", str(error)))

    bubblewrap = find_bubblewrap(say, provision)
    if bubblewrap.usable:
        findings.append(Finding("bubblewrap", "ok", str(bubblewrap.path)))
    else:
        findings.append(Finding("bubblewrap", "warning", f"no sandbox: {bubblewrap.problem}"))

    try:
        if lib_choice == "auto" and not provision and locate_pinned(load_pin()) is None:
            lib_choice = "offline"
        lib = find_lib(lib_choice, say)
        if lib.kind == "pinned":
            findings.append(Finding("lib", "ok", f"pinned, at {lib.path}"))
        else:
            findings.append(Finding("lib", "warning", _OFFLINE_NOTE))
    except SetupError as error:
        findings.append(Finding("lib", "error", str(error)))

    if nix and lib:
        findings.append(_evaluation(nix, bubblewrap, lib))
    return Health(nix, bubblewrap, lib, tuple(findings))


def _evaluation(nix: Nix, bubblewrap: Bubblewrap, lib: Lib) -> Finding:
    """Whether the parts work together."""
    argv = [str(nix.bin_dir / "nix-instantiate"), "--eval", "--store", "dummy://"]
    argv += ("--readonly-mode", "--argstr", "lib", str(lib.path))
    argv += ("--expr", "{ lib }: (import (/. + lib)).last [ 1 42 ]")
    if bubblewrap.usable:
        argv = [str(bubblewrap.path), *bare_system((*nix.mounts, lib.path)), *argv]
    done = capture(Command(argv, {"HOME": "/nonexistent", "NIX_CONF_DIR": "/nonexistent"}, 60))
    if done.stdout.strip() == b"42":
        where = "in the sandbox" if bubblewrap.usable else "without a sandbox"
        return Finding("evaluation", "ok", f"Nix evaluates the lib {where}")
    remedy = "Name another Nix in NIXBENCH_NIX."
    return Finding("evaluation", "error", f"Nix failed ({complaint(done)}). {remedy}")
