"""Entering the virtual environment without starting a second Python.

Every command pays for this file, so it imports only what the command line imports anyway.
"""

import os
import sys
import tomllib
from binascii import crc32

CHECKOUT = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
SITE_PACKAGES = f"lib/python{sys.version_info.major}.{sys.version_info.minor}/site-packages"


def enter(extras: tuple[str, ...] = ()) -> None:
    """Make this process behave as the environment's own Python, creating it if need be."""
    with open(f"{CHECKOUT}/pyproject.toml", "rb") as stream:
        project = tomllib.load(stream)["project"]
    requirements = project["dependencies"]
    for extra in extras:
        requirements += project["optional-dependencies"][extra]

    # A change of dependencies gives a new folder, and so cannot disturb a run in progress.
    identity = ascii((sorted(requirements), CHECKOUT, sys.base_prefix, sys.version))
    folder = f"{_cache_home()}/nixbench/venv-{crc32(identity.encode()):08x}"
    if not os.path.exists(f"{folder}/bin/python"):
        from scripts.new_environment import create_or_exit

        create_or_exit(folder, requirements)

    standard = [path for path in sys.path if not path.endswith(("site-packages", "dist-packages"))]
    standard.insert(1, f"{folder}/{SITE_PACKAGES}")
    sys.path[:] = standard
    sys.executable = f"{folder}/bin/python"
    sys.prefix = sys.exec_prefix = folder
    # The checkout may be read-only, and compiling it on each start would double the time.
    sys.pycache_prefix = f"{folder}/pycache"
    sys.dont_write_bytecode = False


def _cache_home() -> str:
    # As nixbench.support.layout.cache_dir, whose import of pathlib `--help` cannot afford.
    configured = os.environ.get("XDG_CACHE_HOME", "")
    return configured if os.path.isabs(configured) else os.path.expanduser("~/.cache")
