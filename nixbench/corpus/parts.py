"""Checking what a task's folder holds besides its metadata."""

import os
from pathlib import Path

from nixbench.corpus.model import Task
from nixbench.support.documents import read_text
from nixbench.support.errors import InputError
from nixbench.support.scratch import entries_below


def check_parts(task: Task) -> None:
    for link in (Path(entry.path) for entry in entries_below(task.directory) if entry.is_symlink()):
        target = Path(os.path.realpath(link))
        if not target.is_relative_to(task.directory):
            raise InputError(f"{link}: is a link that leaves the task. Replace it with a copy.")
        if link.is_relative_to(task.starter) and not target.is_relative_to(task.starter):
            raise InputError(f"{link}: is a link that leaves the starter. Replace it with a copy.")
    if not task.prompt.is_file():
        raise InputError(f"{task.prompt}: is missing. Write the request that agents get there.")
    if not read_text(task.prompt).strip():
        raise InputError(f"{task.prompt}: is empty. Write the request that agents get there.")
    if not task.starter.is_dir():
        raise InputError(f"{task.starter}: is missing. Put the project to be repaired there.")
