"""Running NixBench, the real agent CLIs and a scripted model where there is only loopback.

    world = Loopback(tmp_path, toolchain)
    world.nixbench("run-all", *cli_options("codex"), script=Script(SOLVE))

Each call gets a network namespace of its own, an empty environment, a fresh HOME and made-up
keys. The model is at MODEL_URL, and a second server, which no policy admits, at FORBIDDEN_URL.
"""

import json
import os
import socket
import subprocess
import sys
from dataclasses import asdict
from functools import cache
from pathlib import Path

from nixbench.support.layout import cache_dir
from tests.helpers.commands import NIXBENCH, run_checked
from tests.helpers.model_server import ModelServer, Script

CHECKOUT = Path(__file__).resolve().parents[2]
MODEL_PORT, FORBIDDEN_PORT = 8001, 8002
MODEL_URL, FORBIDDEN_URL = (f"http://127.0.0.1:{port}" for port in (MODEL_PORT, FORBIDDEN_PORT))
KEY = "made-up-key-0123456789"
KEYS = {"OPENAI_API_KEY": KEY, "ANTHROPIC_API_KEY": KEY, "SCRIPTED_API_KEY": KEY}
MODELS = {"codex": "gpt-5.5", "claude": "claude-sonnet-4-6", "opencode": "scripted/model"}
CODE_MODE_MODEL = "gpt-6.2-sol"

_MACHINE_SETTINGS = ("/etc/codex", "/etc/claude-code", "/etc/opencode")


@cache
def cli_folder():
    """The folder with the pinned CLIs, which are installed on first use."""
    installer = CHECKOUT / "scripts/install-agent-clis.sh"
    return Path(subprocess.check_output(["sh", installer], text=True).removesuffix("\n"))


def cli_options(cli, model=None):
    """The options that point a CLI at the scripted model."""
    base_url = MODEL_URL if cli == "claude" else f"{MODEL_URL}/v1"
    return ["--agent", cli, "--model", model or MODELS[cli], "--base-url", base_url]


class Loopback:
    def __init__(self, folder, toolchain, clis=True):
        self.home = folder / "home"
        self.requests = []
        """What the two servers received during the last call."""
        self.prefix = []
        """A command that NixBench is started through, inside the namespace."""
        self._record = folder / "requests.json"
        self._bubblewrap = toolchain.bubblewrap.path
        programs = folder / "programs"
        for path in (self.home / ".cache", programs):
            path.mkdir(parents=True)
        # NixBench's own cache holds the lib, and perhaps Nix.
        cache_dir().mkdir(parents=True, exist_ok=True)
        (self.home / ".cache/nixbench").symlink_to(cache_dir())
        (programs / "bwrap").symlink_to(self._bubblewrap)
        path = [programs, toolchain.nix.bin_dir, "/usr/bin", "/bin"]
        self.env = {
            "HOME": self.home,
            "PATH": ":".join(map(str, [cli_folder(), *path] if clis else path)),
            "PYTHONPATH": CHECKOUT,
            "PYTHONPYCACHEPREFIX": os.environ.get("PYTHONPYCACHEPREFIX"),
            "NIXBENCH_LIB": toolchain.lib.kind,
            "NIXBENCH_CLI_RETRIES": 0,
            **KEYS,
        }

    def run(self, *argv, script=None, env=None, expect=0):
        """A variable that is None in `env` is left out."""
        variables = {k: str(v) for k, v in {**self.env, **(env or {})}.items() if v is not None}
        namespace = [self._bubblewrap, "--dev-bind", "/", "/", "--unshare-net", "--die-with-parent"]
        for folder in filter(os.path.isdir, _MACHINE_SETTINGS):
            namespace += ("--tmpfs", folder)
        plan = json.dumps(asdict(script or Script()))
        inside = [sys.executable, "-m", __name__, self._record, plan, *argv]
        done = run_checked(namespace + inside, variables, self.home, expect)
        self.requests = json.loads(self._record.read_text())
        return done

    def nixbench(self, *arguments, **options):
        return self.run(*self.prefix, *NIXBENCH, *arguments, **options)


def _inside(record, plan, *argv):
    """Refuses to start anything if the namespace has another way out than loopback."""
    routes = Path("/proc/net/route").read_text().splitlines()[1:]
    assert "lo" in dict(socket.if_nameindex()).values()
    assert not routes, routes
    requests = []
    for port in (MODEL_PORT, FORBIDDEN_PORT):
        ModelServer(port, Script(**json.loads(plan)), requests)
    status = subprocess.run(argv).returncode
    Path(record).write_text(json.dumps(requests))
    return status


if __name__ == "__main__":
    sys.exit(_inside(*sys.argv[1:]))
