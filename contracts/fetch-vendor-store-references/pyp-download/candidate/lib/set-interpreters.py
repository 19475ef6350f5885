"""set-interpreters.py PREFIX PYTHON_BIN BASH_BIN: points the scripts in PREFIX at the toolchain."""

import os
import py_compile
import re
import sys
from pathlib import Path

prefix, python_bin, bash_bin = map(Path, sys.argv[1:])


def heeding_environment(option):
    """Programs find the locked packages through PYTHONPATH, which -E and -I ignore."""
    if re.fullmatch("-[bBdEiIOPqsSuv]+", option):
        return option.replace("I", "s").replace("E", "").rstrip("-")
    return option


def retargeted(words):
    if Path(words[0]).name == "env":
        words = words[2:] if words[1:2] == ["-S"] else words[1:]
    for index, word in enumerate(words):
        name, before, options = Path(word).name, words[:index], words[index + 1 :]
        if re.fullmatch(r"python[\d.]*", name):
            return [*before, str(python_bin / "python3"), *filter(None, map(heeding_environment, options))]
        if name in ("bash", "sh", "dash"):
            return [*before, str(bash_bin / ("bash" if name == "bash" else "sh")), *options]
    return None


for file in list(prefix.rglob("*")):
    if file.is_symlink() or not file.is_file() or not os.access(file, os.X_OK):
        continue
    first, newline, rest = file.read_bytes().partition(b"\n")
    if first.startswith(b"#!") and first[2:].strip() and (words := retargeted(os.fsdecode(first[2:]).split())):
        file.write_bytes(os.fsencode("#!/usr/bin/env -S " + " ".join(words)) + newline + rest)
        if file.suffix == ".py":
            py_compile.compile(file, invalidation_mode=py_compile.PycInvalidationMode.CHECKED_HASH)
