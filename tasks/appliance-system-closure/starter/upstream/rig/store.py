"""Evaluates systems as the update server does, with no builds, and reads their closures."""
import json
import os
import subprocess
import sys
import tempfile
from collections import namedtuple
from io import BytesIO
from pathlib import Path

from . import UPSTREAM

File = namedtuple("File", "text size references")
SYSTEMS = """
map (site: "${(import <repository> { inherit site; }).system}") (builtins.fromJSON (builtins.readFile <sites>))
"""


def run(*command, **variables):
    done = subprocess.run(command, env=os.environ | variables, capture_output=True)
    if done.returncode:
        sys.exit(done.stderr.decode(errors="replace")[-1500:])
    return done.stdout


def unpack(export):
    """The files in the output of `nix-store --export`."""
    stream, files = BytesIO(export), {}

    def number():
        return int.from_bytes(stream.read(8), "little")

    def string():
        length = number()
        return stream.read(length + -length % 8)[:length].decode("latin-1")

    while number():
        start = stream.tell()
        if [string() for _ in range(5)][3:] != ["regular", "contents"]:
            sys.exit("expected every store path to be one plain file")
        text, _ = string(), string()
        size, _, path = stream.tell() - start, number(), string()
        files[path] = File(text, size, [string() for _ in range(number())])
        string(), number()
    return files


def evaluate(sites):
    """Each site's system with the files of its closure, and the calls that evaluation made."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "sites").write_text(json.dumps(sites))
        search = [f"repository={UPSTREAM.parent}", f"sites={scratch}/sites", *os.environ.get("NIX_PATH", "").split(":")]
        output = run(
            *"nix-instantiate --eval --strict --json --read-write-mode --option restrict-eval true".split(),
            *"--option allow-import-from-derivation false --option fsync-metadata false".split(),
            *(word for entry in search if entry for word in ("-I", entry)),
            *("--expr", SYSTEMS),
            NIX_SHOW_STATS="1",
            NIX_SHOW_STATS_PATH=f"{scratch}/counters",
        )
        counters = json.loads(Path(scratch, "counters").read_text())
    systems = json.loads(output)
    files = unpack(run("nix-store", "--export", *run("nix-store", "--query", "--requisites", *systems).split()))

    def closure(path, found):
        if path not in found:
            found[path] = files[path]
            for reference in files[path].references:
                closure(reference, found)
        return found

    return [(system, closure(system, {})) for system in systems], counters["nrFunctionCalls"] + counters["nrPrimOpCalls"]
