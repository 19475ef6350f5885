"""Starters that hold a pinned dependency's code. They are laid out in the cache."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Literal

from msgspec import Struct

from nixbench.corpus.caches import CACHES
from nixbench.support.digests import json_digest
from nixbench.support.errors import SetupError
from nixbench.support.nar import nar_hash

_intact: set[Path] = set()


class Upstream(Struct, frozen=True):
    """Code that the starter has in the folder `name`."""

    name: Literal["lib", "home-manager"]
    nar_hash: str
    """Of the whole dependency, so that the task's digest covers it without reading it."""
    paths: tuple[str, ...] = ()
    """The files and folders to take. With none, it is taken whole."""

    def digest_with(self, own: Path) -> str:
        """Of the starter whose other files are in `own`."""
        ours = nar_hash(own.resolve(), CACHES)
        return json_digest([ours, self.name, self.nar_hash, sorted(self.paths)])

    def laid_out_with(self, own: Path, download: bool = False) -> Path:
        """That starter. Raises SetupError where this machine lacks the dependency."""
        from nixbench.support.trees import overlaid, read_tree, write_tree
        from nixbench.toolchain.cache import cache_path, publish, staging_for

        home = cache_path("starters") / self.digest_with(own)
        if not _is_intact(home):
            source = self._source(download)
            taken = {
                f"{self.name}/{name}": entry
                for name, entry in read_tree(source).items()
                if not self.paths or any(f"{name}/".startswith(f"{it}/") for it in self.paths)
            }
            with staging_for(home) as draft:
                if not _is_intact(home):
                    files = write_tree(overlaid(taken, read_tree(own, CACHES)), draft / "starter")
                    (draft / "hash").write_text(nar_hash(files))
                    publish(draft, home)
                    _intact.add(home)
        return home / "starter"

    def _source(self, download: bool) -> Path:
        from nixbench.toolchain import libs, pin, trees

        if self.name == "lib":
            source, found = libs.find_lib("pinned").path, pin.load_pin().lib_nar_hash
        elif copies := trees.find_trees([self.name], download):
            source, found = copies[self.name], trees.tree_hash(self.name, copies[self.name])
        else:
            raise SetupError(trees.absence([self.name], ()))
        if found != self.nar_hash:
            raise SetupError(
                f"{source}: has the NAR hash {found}, but the task was written for "
                f"{self.nar_hash}. Use that revision, or move the task's [upstream] to this one."
            )
        for missing in (path for path in self.paths if not os.path.lexists(source / path)):
            raise SetupError(f"{source}: has no {missing}. Correct the task's [upstream] paths.")
        return source


def _is_intact(home: Path) -> bool:
    """A copy that somebody edited would change every score. A process looks once."""
    from nixbench.toolchain.memo import remembered

    with suppress(OSError):
        recorded = (home / "hash").read_text()
        if home in _intact or recorded == remembered(home / "starter", nar_hash):
            _intact.add(home)
            return True
    return False
