import hashlib
import json
import os
import py_compile
import shutil
from pathlib import Path

out = Path(os.environ["out"])
site, hidden = out / "lib/pyp", out / "libexec/programs"
python, bash = Path(shutil.which("python3")), Path(shutil.which("bash"))

for file in site.rglob("*"):
    if file.is_file() and os.access(file, os.X_OK) and file.read_bytes().startswith(b"#!"):
        first, rest = file.read_bytes().split(b"\n", 1)
        words = [w for w in first[2:].decode().split() if w not in ("/usr/bin/env", "-S")]
        if "python" in words[0]:
            words[1:] = filter("-".__ne__, (word.replace("E", "").replace("I", "") for word in words[1:]))
        words[0] = str(python) if "python" in words[0] else shutil.which(Path(words[0]).name)
        file.write_bytes(f"#!/usr/bin/env -S {' '.join(words)}\n".encode() + rest)
        if file.suffix == ".py":
            py_compile.compile(file, invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)

shutil.copytree(os.environ["src"], out / "libexec/app")
(out / "bin").rename(hidden)
(out / "bin").mkdir()
commands = {program.name: program for program in hidden.iterdir()}
commands[os.environ["pname"]] = f"{python} -S {out}/libexec/app/main.py"
for name, command in commands.items():
    (out / "bin" / name).write_text(
        f"#!{bash}\nexport PYTHONPATH={site} PATH={out}/bin:$PATH\nexec {command} \"$@\"\n"
    )
    (out / "bin" / name).chmod(0o755)

for file in (site / ".records").iterdir():
    names = json.loads(file.read_text())["files"]
    hashes = {name: hashlib.sha256((out / name).read_bytes()).hexdigest() for name in names}
    file.write_text(json.dumps({"origin": file.stem, "files": hashes}))
