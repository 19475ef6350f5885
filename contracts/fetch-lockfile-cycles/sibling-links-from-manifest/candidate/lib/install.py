import json
import os
import subprocess
from pathlib import Path

out = os.environ["out"]
members = {Path(out, str(n)): member for n, member in enumerate(json.loads(os.environ["manifest"]))}
for home, member in members.items():
    home.mkdir(parents=True)
    subprocess.run(["cp", "-R", member["src"], home / "module"], check=True)
    subprocess.run(["chmod", "-R", "u+w", home], check=True)
    for alias, target in member["dependencies"].items():
        link = home / "node_modules" / alias
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(target.replace("$out", out))
for home, member in members.items():
    script = 'source "$stdenv/setup"; out=$PWD; eval "$1"'
    subprocess.run(["bash", "-c", script, "fixup", member["fixup"]], cwd=home / "module", check=True)
