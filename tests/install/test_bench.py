"""The real bench.py and pip, on a small project whose dependencies come from a local folder."""

import json
import os
import signal
import subprocess
import sys
import zipfile

import pytest

from tests.helpers.corpora import write_files
from tests.install.sources import copy_sources

COMMAND_LINE = """\
import json, subprocess, sys
import dependency

def main():
    if sys.argv[1:] != ["child"]:
        for child in ([sys.executable, "-m", "nixbench"], [sys.prefix + "/bin/nixbench"]):
            subprocess.run([*child, "child"], cwd="/", check=True)
        subprocess.run([sys.prefix + "/bin/tool"], check=True)
    print(json.dumps(dependency.VERSION))
"""


class Checkout:
    def __init__(self, tmp_path):
        self.root = tmp_path / "check 'o' \"u\" $t é"
        self.cache = tmp_path / "ca 'c' \"h\" $HOME é"
        self.wheels = tmp_path / "wheels"
        self.wheels.mkdir()
        copy_sources(self.root)
        write_files(self.root, {"nixbench/cli/__init__.py": COMMAND_LINE})

    def require(self, version, available=True):
        project = f'[project]\ndependencies = ["dependency=={version}"]\n'
        write_files(self.root, {"pyproject.toml": project})
        if available:
            info = f"dependency-{version}.dist-info"
            with zipfile.ZipFile(
                self.wheels / f"dependency-{version}-py3-none-any.whl", "w"
            ) as zip:
                for name, text in {
                    "dependency.py": f"VERSION = {version}\ndef main(): print(VERSION)\n",
                    f"{info}/METADATA": "Metadata-Version: 2.1\nName: dependency\n"
                    f"Version: {version}\n",
                    f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n",
                    f"{info}/entry_points.txt": "[console_scripts]\ntool = dependency:main\n",
                    f"{info}/RECORD": "",
                }.items():
                    zip.writestr(name, text)

    def start(self):
        pip = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(self.wheels)}
        return subprocess.Popen(
            [sys.executable, self.root / "bench.py"],
            env={**os.environ, **pip, "XDG_CACHE_HOME": str(self.cache)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )


def finish(process, version):
    """Its chatter, once the command and its three children have each seen `version`."""
    stdout, stderr = process.communicate()
    assert process.returncode == 0, stderr
    assert [json.loads(line) for line in stdout.splitlines()] == [version] * 4
    return stderr


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def test_killed_then_started_twice_then_warm_then_changed(checkout):
    checkout.require(1)
    with checkout.start() as killed:
        assert "Installing" in killed.stderr.readline()
        os.killpg(killed.pid, signal.SIGKILL)

    both = [checkout.start(), checkout.start()]
    assert "".join(finish(process, 1) for process in both).count("Installing") == 1
    assert finish(checkout.start(), 1) == ""

    checkout.require(2)
    assert "Installing" in finish(checkout.start(), 2)


def test_a_failed_install_says_so_and_leaves_nothing(checkout):
    checkout.require(1, available=False)
    process = checkout.start()
    stdout, stderr = process.communicate()
    assert (process.returncode, stdout) == (2, "")
    assert "pip could not install" in stderr
    assert [path.suffix for path in (checkout.cache / "nixbench").iterdir()] == [".lock"]
