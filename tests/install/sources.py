"""A copy of the checkout that a test may change."""

import subprocess

from nixbench.support.layout import data_root
from nixbench.support.scratch import remove_tree
from scripts.hatch_build import DATA

SOURCES = (*DATA, "nixbench", "bench.py", "pyproject.toml", "README.md", "LICENSE", ".gitignore")


def copy_sources(destination):
    destination.mkdir()
    present = [data_root() / name for name in SOURCES if (data_root() / name).exists()]
    subprocess.run(["cp", "-R", *present, destination], check=True)
    subprocess.run(["chmod", "-R", "u+w", destination], check=True)
    remove_tree(destination / "vendor/nixpkgs-lib/lib")
    return destination
