"""Putting a request to `nix repl`, whose prompt, echo and colours differ from build to build."""

import json
import re
from dataclasses import replace

from nixbench.grading import diagnostics
from nixbench.grading.session import Ran, Tell

OPTIONS = ("repl", "--quiet", "--quiet", "--log-format", "raw", "--file")
# A Nix string, which is escaped as JSON is, and at `${` too.
_ANSWER = re.compile(r'"\{\\"names\\":.*\}"')
# No echo and no answer holds what these print. Older repls take a file that ends too soon for an
# unfinished line of ours, and print no error. The first is then a syntax error, which frees them.
_MARKS = 'with { }; builtins.seq ask "nixbench-" + "asked"\n"nixbench-" + "done"\n'


def ask(tell: Tell, request: str) -> Ran | None:
    """What nix-instantiate would print, or None if the repl gave neither answer nor error."""
    quoted = json.dumps(request).replace("$", r"\$")
    done = tell(f"ask {quoted}\n{_MARKS}".encode(), b'"nixbench-done"')
    answer = _ANSWER.search(done.stdout.decode(errors="replace"))
    said = answer or diagnostics.has_error(done.stderr.decode(errors="replace"))
    if not done.ended and not (said and b'"nixbench-asked"' in done.stdout):
        return None
    text = json.loads(answer[0].replace(r"\${", "${"), strict=False) if answer else ""
    return replace(done, stdout=text.encode())
