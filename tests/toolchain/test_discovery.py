import os

import pytest

from nixbench.support.errors import SetupError
from nixbench.toolchain.discovery import find_bubblewrap, find_nix
from tests.helpers.commands import nixbench, nixbench_json
from tests.helpers.corpora import write_files

pytestmark = pytest.mark.usefixtures("cache")

REFUSAL = "echo 'bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted' >&2; exit 1"


def program(folder, name, script):
    write_files(folder, {name: f"#!/bin/sh\n{script}\n", "nix-instantiate": ""})
    (folder / name).chmod(0o755)
    return folder / name


@pytest.fixture
def real(offline_toolchain):
    return {
        "NIXBENCH_NIX": offline_toolchain.nix.path,
        "NIXBENCH_BWRAP": offline_toolchain.bubblewrap.path,
        "NIXBENCH_LIB": "offline",
    }


@pytest.mark.parametrize("script", ["echo 'nix (Nix) 2.8.0'", "echo hello", "exit 3"])
def test_an_old_or_broken_nix_is_passed_over(offline_toolchain, tmp_path, monkeypatch, script):
    unfit = program(tmp_path / "bin", "nix", script)
    monkeypatch.setenv("PATH", f"{unfit.parent}:{offline_toolchain.nix.bin_dir}")
    assert find_nix().path == offline_toolchain.nix.path
    monkeypatch.setenv("NIXBENCH_NIX", str(unfit))
    with pytest.raises(SetupError, match="Correct NIXBENCH_NIX"):
        find_nix()


@pytest.mark.parametrize(
    ("banner", "version"),
    [
        ("nix (Nix) 2.19.0", "2.19.0"),
        ("nix (Nix) 3.0pre20270101_abc", "3.0pre20270101_abc"),
        ("nix (Determinate Nix 3.6.2) 2.29.0", "2.29.0"),
        ("nix (Lix, like Nix) 2.91.1\nSystem type: x86_64-linux", "2.91.1"),
    ],
)
def test_versions(tmp_path, monkeypatch, banner, version):
    monkeypatch.setenv("NIXBENCH_NIX", str(program(tmp_path, "nix", f"echo '{banner}'")))
    assert find_nix().version == version


def test_without_apt_the_remedy_is_to_install(tmp_path):
    program(tmp_path / "bin", "nix", "echo 'nix (Nix) 2.18.9'")
    env = {"PATH": tmp_path / "bin", "NIXBENCH_LIB": "offline"}
    report = nixbench("setup", expect=2, env=env).stdout
    assert "is Nix 2.18.9" in report
    assert "nixos.org/download" in report
    assert "bubblewrap package" in report


def test_a_bubblewrap_that_starts_refusing_is_noticed(tmp_path, monkeypatch):
    script = f'[ -e "$0.refuse" ] || exit 0; {REFUSAL}'
    monkeypatch.setenv("PATH", str(program(tmp_path, "bwrap", script).parent))
    assert find_bubblewrap().usable
    (tmp_path / "bwrap.refuse").touch()
    refused = find_bubblewrap()
    assert not refused.usable
    assert "RTM_NEWADDR" in refused.problem
    assert "AppArmor" in refused.problem


@pytest.mark.parametrize("home", [{}, {"XDG_CACHE_HOME": "", "HOME": os.devnull}])
def test_doctor_evaluates_in_the_sandbox(real, offline_toolchain, home):
    report = nixbench_json("doctor", env=real | home)
    nix = offline_toolchain.nix
    assert report["nix"] == {"path": str(nix.path), "version": nix.version}
    assert report["bubblewrap"] == {"path": str(real["NIXBENCH_BWRAP"]), "usable": True}
    assert report["lib"] == "offline"
    assert report["findings"][-1]["detail"] == "Nix evaluates the lib in the sandbox"


def test_doctor_reports_every_fault_at_once(tmp_path):
    env = {
        "NIXBENCH_NIX": tmp_path / "absent",
        "NIXBENCH_BWRAP": program(tmp_path, "bwrap", REFUSAL),
        "NIXBENCH_LIB_PATH": tmp_path,
    }
    report = nixbench_json("doctor", "--lib", "pinned", expect=2, env=env)
    states = {finding["part"]: finding["state"] for finding in report["findings"]}
    assert states == {"nix": "error", "bubblewrap": "warning", "lib": "error"}


def test_doctor_downloads_nothing(real, server):
    nixbench("doctor", "--lib", "auto", env={**real, "NIXBENCH_LIB_URL": server.url})
    assert server.requests == []
