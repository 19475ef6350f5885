"""Points the first line of each Python program in $out/bin at the package's launcher."""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path

out, site_packages, propagated = Path(sys.argv[1]), sys.argv[2], sys.argv[3]
launcher = out / "nix-support/python-launcher"


def runtime_dependencies(packages, found):
    for package in map(Path, packages.split()):
        if package in found or (package / "nix-support/python-application").is_dir():
            continue
        found.append(package)
        record = package / "nix-support/propagated-build-inputs"
        if record.is_file():
            runtime_dependencies(record.read_text(), found)
    return found


def python_command(line):
    """For a first line that names Python: [NAME=value..., "python3", option...]."""
    if not line.startswith(b"#!"):
        return None
    try:
        words = shlex.split(os.fsdecode(line[2:]))
    except ValueError:
        return None
    assignments = []
    if words and os.path.basename(words[0]) == "env":
        words.pop(0)
        if words:
            words[0] = re.sub(r"^(-S|--split-string=?)", "", words[0])
        while words and (not words[0] or words[0].startswith("-") or "=" in words[0]):
            word = words.pop(0)
            if word in ("-u", "--unset"):
                del words[:1]
            elif word and not word.startswith("-"):
                assignments.append(word)
    if words and re.fullmatch(r"python[0-9.]*", os.path.basename(words[0])):
        return [*assignments, "python3", *words[1:]]
    return None


def finish(program):
    if not (program.is_file() and os.access(program, os.X_OK)):
        return False
    with program.open("rb") as file:
        command = python_command(file.readline())
        if command is None:
            return False
        body = file.read()
    target = program.resolve()
    if not target.is_relative_to(out.resolve()):
        # A link to a script that is not ours to change.
        program.unlink()
        target = shutil.copy(target, program)
    os.chmod(target, 0o755)
    program.write_bytes(os.fsencode(f"#!{launcher} {shlex.join(command)}\n") + body)
    return True


if (out / "bin").is_symlink() and not (out / "bin").resolve().is_relative_to(out.resolve()):
    foreign = (out / "bin").resolve()
    (out / "bin").unlink()
    (out / "bin").mkdir()
    for entry in foreign.iterdir():
        (out / "bin" / entry.name).symlink_to(entry)

if [program for program in sorted((out / "bin").rglob("*")) if finish(program)]:
    folders = [package / site_packages for package in runtime_dependencies(propagated, [out])]
    template = Path(__file__).with_name("launcher.py").read_text()
    launcher.parent.mkdir(exist_ok=True)
    # The interpreter itself: a shell wrapper around it would change the environment.
    launcher.write_text(
        f"#!{sys.executable} -IS\n"
        + template.replace('["@modules@"]', repr([str(it) for it in folders if it.is_dir()]))
    )
    launcher.chmod(0o755)
