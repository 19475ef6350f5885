"""Fixed cases for the corners of the module system, read from module_corners.toml."""

from pathlib import Path

from nixbench.authoring.conformance.cases import Case, Suite
from nixbench.support.documents import read_toml

CORNERS = Path(__file__).with_suffix(".toml")


def corner_suite() -> Suite:
    """A case for each line, with `lib` and `lib.types` in scope."""
    corners = read_toml(CORNERS)
    cases = (
        Case(f"{topic}-{number}", f"with lib; with lib.types; {line}")
        for topic, lines in corners["cases"].items()
        for number, line in enumerate(lines.splitlines(), start=1)
    )
    return Suite("module corners", tuple(cases), corners["prelude"])
