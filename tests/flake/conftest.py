import json
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest

from nixbench.support.layout import data_root
from nixbench.support.scratch import remove_tree
from tests.helpers.commands import nixbench
from tests.helpers.corpora import write_corpus

PARTS = ("flake.nix", "flake.lock", "launchers", "nix", "nixbench", "protocols", "vendor")


@dataclass(frozen=True)
class Checkout:
    """NixBench with a small corpus in place of its own, outside git, and a store for it."""

    root: Path
    store: Path

    @property
    def env(self):
        # No test may ask a binary cache or a registry.
        offline = "substituters =\nflake-registry =\n"
        return {"PYTHONPATH": self.root, "NIXBENCH_STORE": self.store, "NIX_CONFIG": offline}

    def run(self, *arguments, env=None, cwd=None, expect=0):
        env = self.env | (env or {})
        return nixbench(*arguments, env=env, cwd=cwd or self.root, expect=expect)

    def json(self, *arguments, **options):
        return json.loads(self.run(*arguments, "--json", **options).stdout)

    def nix(self, *arguments, **options):
        return self.run("nix", "--", *arguments, **options)

    def build(self, installable, *arguments):
        built = self.nix("build", "--no-link", "--print-out-paths", installable, *arguments)
        return built.stdout.strip()

    def real(self, store_path):
        return self.store / str(store_path).lstrip("/")

    def copy_to(self, root):
        return Checkout(shutil.copytree(self.root, root), self.store)


@pytest.fixture(scope="session")
def checkout(tmp_path_factory):
    home = tmp_path_factory.mktemp("flake") / "it's a #1 $home=ü?"
    home.mkdir(mode=0o700)
    root = home / "checkout"
    for part in (*PARTS, "corpus/categories.toml"):
        (root / part).parent.mkdir(parents=True, exist_ok=True)
        if (source := data_root() / part).is_dir():
            shutil.copytree(source, root / part, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(source, root / part)
    write_corpus(root, tasks=2)
    yield Checkout(root, home / "store")
    remove_tree(home)
