import base64
import os
import subprocess
import sys
import tempfile
from pathlib import Path

env = os.environ
out, tools = env["out"], env["tools"]
algorithm = "sha512" if env["outputHash"].startswith("sha512") else "sha256"
pin = env["outputHash"].replace(":", "-").split("-")[-1]


def run(*words, **options):
    return subprocess.run(words, check=True, stdin=subprocess.DEVNULL, **options)


def notations(encoded):
    raw = base64.b64decode(encoded)
    number = int.from_bytes(raw, "little")
    digits = [number >> shift & 31 for shift in range(0, len(raw) * 8, 5)]
    return encoded, raw.hex(), "".join("0123456789abcdfghijklmnpqrsvwxyz"[d] for d in digits[::-1])


def attempt(url):
    tree = Path(tempfile.mkdtemp())
    if url.endswith(".zip"):
        run("python3", f"{tools}/unzip.py", url, tree)
    else:
        run("tar", "-xf", url, "-C", tree)
    run("find", tree, "-type", "d", "-exec", "chmod", "u+rwx", "{}", ";", "-o", "-type", "f", "-exec", "chmod", "u+rw", "{}", ";")
    if env["stripRoot"]:
        (tree,) = tree.iterdir()
        if tree.is_symlink() or not tree.is_dir():
            raise ValueError("the root is no folder")
    run("cp", "-R", tree, out)
    run("bash", "-c", "source $stdenv/setup; runHook postFetch", cwd=tempfile.mkdtemp())
    return run("python3", f"{tools}/tree-hash.py", out, algorithm, capture_output=True, text=True).stdout.strip()


for url in env["urlList"].splitlines():
    try:
        found = attempt(url)
        if pin in notations(found.split("-")[1]):
            sys.exit()
        print(url, "gave", found)
    except (subprocess.CalledProcessError, ValueError) as error:
        print(url, "failed:", error)
    subprocess.run(["chmod", "-Rf", "u+rwX", out])
    run("rm", "-rf", out)
sys.exit("no mirror is good")
