"""Where the bundled data and the user's cache are."""

import os
from functools import cache
from pathlib import Path


@cache
def data_root() -> Path:
    """The folder with nix/, vendor/, tasks/ and the rest: the checkout, or a wheel's copy of it."""
    package = Path(__file__).resolve().parent.parent
    bundled = package / "_data"
    return bundled if bundled.is_dir() else package.parent


def cache_dir() -> Path:
    configured = os.environ.get("XDG_CACHE_HOME", "")
    base = Path(configured) if os.path.isabs(configured) else Path.home() / ".cache"
    return base / "nixbench"
