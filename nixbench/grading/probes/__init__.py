"""What an evaluator can ask for that Nix cannot work out by itself.

A check returns a request. It is answered here, outside the candidate's process, and the check
is evaluated again with the observation.
"""

import importlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from nixbench.grading.probes.store_paths import mentions_real_path
from nixbench.grading.session import Session

# A request's kind, and the module whose `observe` answers it. Each is imported on first use.
_MODULES = {"build": "build", "shell": "shell", "source": "source", "shell-syntax": "shell_syntax"}


def needs_a_store(request: Mapping[str, Any]) -> bool:
    made_up = request["kind"] == "shell" and request["built"] is None
    return made_up and mentions_real_path(repr(request))


def observe(session: Session, request: Mapping[str, Any], store: Path | None) -> object:
    module = importlib.import_module(f"{__name__}.{_MODULES[request['kind']]}")
    return module.observe(session, request, store)
