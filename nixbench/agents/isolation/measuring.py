"""The `measure` command of an open task, which asks the harness from inside any sandbox.

The command packs the workspace into the agent's own TMPDIR, and waits for an answer in a folder
that the agent can only read. So the harness follows no path that the agent can change.
"""

import os
import re
import shlex
import stat
import tarfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from nixbench.agents.isolation.model import CallFolder, View
from nixbench.sandbox.limits import MIB
from nixbench.support.errors import Cancelled, NixBenchError
from nixbench.support.scratch import scratch_dir

_POLL_SECONDS = 0.1
_MAX_BYTES, _MAX_FILES = 256 * MIB, 50_000
_REQUEST = re.compile(r"[A-Za-z0-9]{10}\.tar")
_SCRIPT = """#!/bin/sh
# Checks the project on sample inputs, prints its measure, and keeps a copy if it passes.
requests={requests}
mkdir -p "$requests" && request=$(mktemp "$requests/XXXXXXXXXX") || exit 2
trap 'rm -f "$request" "$request.tar"' EXIT
tar -cf "$request" --exclude=.git -C {workspace} . && mv "$request" "$request.tar" || exit 2
answer=${{0%/*}}/../answers/${{request##*/}}.tar
until [ -e "$answer" ]; do sleep 0.1; done
{{ read -r status; cat; }} <"$answer"
exit "$status"
"""


class Reading(NamedTuple):
    """What an agent is told about a state of its work."""

    status: int
    """0 if it passes the public gates, 1 if it does not, and 2 if it could not be measured."""
    text: str


Measurer = Callable[[Path, threading.Event], Reading]
"""Takes a folder that nothing is writing to. Raises Cancelled once the event is set."""


@contextmanager
def serving(folder: CallFolder, view: View, measure: Measurer) -> Iterator[None]:
    requests = f"{view.env.get('TMPDIR', '/tmp')}/.measure"
    places = {"requests": requests, "workspace": str(view.workspace)}
    command = folder.opt / "bin/measure"
    command.write_bytes(
        os.fsencode(_SCRIPT.format_map({k: shlex.quote(v) for k, v in places.items()}))
    )
    command.chmod(0o755)
    stop = threading.Event()

    def serve() -> None:
        with suppress(Cancelled):
            while not stop.wait(_POLL_SECONDS):
                # The agent may remove or replace its requests at any moment.
                with suppress(OSError):
                    _answer_requests(folder, measure, stop)

    (server := threading.Thread(target=serve, name="measure")).start()
    try:
        yield
    finally:
        stop.set()
        server.join()


def _answer_requests(folder: CallFolder, measure: Measurer, stop: threading.Event) -> None:
    answers, flags = folder.opt / "answers", os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK
    with ExitStack() as opened:
        requests = os.open(folder.tmp / ".measure", flags | os.O_DIRECTORY)
        opened.callback(os.close, requests)
        for name in filter(_REQUEST.fullmatch, os.listdir(requests)):
            if (answers / name).exists():
                continue
            with suppress(OSError), open(os.open(name, flags, dir_fd=requests), "rb") as archive:
                if stat.S_ISREG(os.fstat(archive.fileno()).st_mode):
                    status, text = _read(archive, measure, stop)
                    (draft := answers / ".draft").write_text(
                        f"{status}\n{text}", "utf-8", "replace"
                    )
                    draft.replace(answers / name)


def _read(archive: BinaryIO, measure: Measurer, stop: threading.Event) -> Reading:
    try:
        with scratch_dir() as scratch, tarfile.open(fileobj=archive, mode="r:") as packed:
            (project := scratch / "project").mkdir()
            size = 0
            for count, member in enumerate(packed):
                size += member.size
                if size > _MAX_BYTES or count > _MAX_FILES:
                    return Reading(1, "The project is too large. Remove what you have generated.\n")
                if stop.is_set():
                    raise Cancelled
                # A snapshot, too, leaves out devices and links that lead out of the workspace.
                with suppress(tarfile.FilterError):
                    packed.extract(member, project, filter="data")
            return measure(project, stop)
    except Cancelled:
        raise
    except (tarfile.TarError, OSError, LookupError, ValueError, NixBenchError) as error:
        # Its message may name a folder that is hidden from the agent.
        return Reading(2, f"The project could not be read ({type(error).__name__}). Try again.\n")
