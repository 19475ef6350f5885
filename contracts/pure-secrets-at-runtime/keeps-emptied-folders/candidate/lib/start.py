"""Starts a unit from its plan, with the secrets read in."""

import json
import os
import signal
import sys
from urllib.parse import quote


def resolve(value):
    if isinstance(value, list):
        return [resolve(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "_secret" not in value:
        return {key: resolve(item) for key, item in value.items()}
    with open(value["_secret"], "rb") as file:
        text = file.read().decode().removesuffix("\n")
    if "urlBefore" in value:
        return value["urlBefore"] + quote(text, safe="") + value["urlAfter"]
    return text


unit = resolve(json.loads(sys.argv[1]))
config = os.path.join(os.environ["RUNTIME_DIRECTORY"], "config.json")
with open(os.open(config, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
    os.fchmod(file.fileno(), 0o600)
    json.dump(unit["settings"], file)

# Python ignores this signal, and the command would inherit that.
signal.signal(signal.SIGPIPE, signal.SIG_DFL)
environment = {**os.environ, "CONFIG_FILE": config, **unit["environment"]}
os.execvpe(unit["command"][0], unit["command"], environment)
