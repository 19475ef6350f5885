"""Running the real command line."""

import json
import os
import subprocess
import sys

NIXBENCH = [sys.executable, "-m", "nixbench"]


def nixbench(*arguments, expect=0, env=None, cwd=None):
    """Run `nixbench`, and require the exit status `expect` and no traceback."""
    done = subprocess.run(
        [*NIXBENCH, *map(str, arguments)],
        env={**os.environ, **{name: str(value) for name, value in (env or {}).items()}},
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=900,
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == expect, done.stdout + done.stderr
    return done


def nixbench_json(*arguments, **options):
    return json.loads(nixbench(*arguments, "--json", **options).stdout)
