"""The offline lib beside the pinned one."""

import json
import re
from pathlib import Path

import pytest

from nixbench.authoring import conformance
from nixbench.authoring.conformance.cases import Agreement, Case, CaseRunner, Suite
from nixbench.authoring.conformance.generated import GRAMMAR
from nixbench.authoring.conformance.upstream import unit_test_suite
from tests.helpers.commands import nixbench, nixbench_json

# The module system has cases of its own.
MODULE_SYSTEM = {"modules", "options", "types"}


@pytest.fixture(scope="module")
def runner(offline_toolchain, pinned_lib):
    return CaseRunner(offline_toolchain, pinned_lib.path, offline_toolchain.lib.path)


def evaluate(runner, lib, expression):
    [seen] = runner.observe(Suite("one", (Case("one", f"builtins.toJSON ({expression})"),)), lib)
    assert seen.value is not None, seen.error
    return json.loads(json.loads(seen.value))


def stored_names(runner):
    return json.loads((runner.offline_lib / "names.json").read_text())


@pytest.fixture(scope="module")
def implemented(runner):
    """Each `(namespace, name)` that has a definition, builtins aside."""
    files = {
        space: runner.offline_lib / f"{re.sub('(?=[A-Z])', '-', space).lower()}.nix"
        for space in stored_names(runner)["namespaces"].keys() - MODULE_SYSTEM
    }
    members = " ".join(
        f'{space} = builtins.attrNames (import "{file}" {{ inherit lib; abstain = null; }});'
        for space, file in files.items()
        if file.exists()
    )
    found = evaluate(runner, runner.offline_lib, f"{{ {members} }}")
    builtin = evaluate(runner, runner.offline_lib, "builtins.attrNames builtins")
    return [(space, name) for space in found for name in found[space] if name not in builtin]


def test_the_stored_names_are_those_of_the_pinned_lib(runner):
    generator = Path(conformance.__file__).with_name("names.nix")
    computed = evaluate(
        runner, runner.pinned_lib, f'import "{generator}" {{ libPath = pinnedPath; }}'
    )
    assert stored_names(runner) == computed


def test_both_libs_have_the_same_names(runner):
    sets = ["lib", "lib.extend (_: _: { })"]
    sets += [f"lib.{space}" for space in stored_names(runner)["namespaces"]]
    cases = tuple(Case(one, f"builtins.attrNames ({one})") for one in sets)
    results = runner.compare(Suite("names", cases))
    assert [r.case.name for r in results if r.agreement is not Agreement.AGREES] == []


def test_constants_and_argument_names_equal_the_pinned_ones(runner, implemented):
    cases = tuple(Case(name, f'lib.{space}."{name}"') for space, name in implemented)
    results = runner.compare(Suite("members", cases))
    assert len(results) > 250
    assert [r.case.name for r in results if r.pinned.value is None] == []
    assert [r.case.name for r in results if r.agreement is not Agreement.AGREES] == []


def test_generated_cases_call_every_implemented_function(runner, implemented):
    called = set(re.findall(r"\.([\w']+)", GRAMMAR.read_text()))
    # These need files of their own, and are tested on the manual's values.
    called |= {"importJSON", "importTOML"}
    uncalled = " ".join(
        f'"{space}.{name}" = lib.isFunction lib.{space}."{name}";'
        for space, name in implemented
        if name not in called
    )
    is_function = evaluate(runner, runner.offline_lib, f"{{ {uncalled} }}")
    assert [name for name in is_function if is_function[name]] == []


def test_the_pinned_lib_passes_its_own_tests_as_they_are_run_here(runner):
    seen = runner.observe(unit_test_suite(runner), runner.pinned_lib)
    assert len(seen) > 300
    assert {observation.value for observation in seen} == {"true"}


@pytest.mark.exhaustive
def test_no_case_disagrees(pinned_lib):
    report = nixbench_json("lib", "conformance", "--cases", 70, "--seed", 1)
    assert report["disagreements"] == []
    assert {"tests/misc.nix", "tests/modules.sh", "lists", "module merging"} <= {*report["suites"]}
    # Abstaining on everything would never disagree.
    for name, counts in report["suites"].items():
        assert counts["agrees"] > counts["cases"] / 2, name


def test_conformance_needs_the_pinned_lib(tmp_path):
    done = nixbench("lib", "conformance", expect=2, env={"NIXBENCH_LIB_PATH": tmp_path})
    assert "is not the pinned lib" in done.stderr
