"""The pinned lib's own unit tests, read from it each time."""

import json

from nixbench.authoring.conformance.cases import Case, CaseRunner, Suite
from nixbench.support.errors import SetupError

# The file imports the lib beside it and runs its tests at once. Here it gets the lib under test,
# and hands its tests back, so that each can be run alone.
PRELUDE = """
tests = builtins.scopedImport {
  import =
    file:
    if file == pinnedPath + "/default.nix" then lib // { runTests = all: all; } else import file;
} (pinnedPath + "/tests/misc.nix");
"""


def unit_test_suite(runner: CaseRunner) -> Suite:
    """A case for each test of tests/misc.nix, which is true if the test passes."""
    listing = Suite("listing", (Case("names", "builtins.attrNames tests"),), PRELUDE)
    [names] = runner.observe(listing, runner.pinned_lib)
    if names.value is None:
        raise SetupError(
            f"{runner.pinned_lib}: its tests cannot be read ({names}). Run `nixbench lib verify`."
        )
    cases = (
        Case(name, f'with tests."{name}"; expr == expected') for name in json.loads(names.value)
    )
    return Suite("tests/misc.nix", tuple(cases), PRELUDE)
