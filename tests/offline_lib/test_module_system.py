"""The offline module system alone, on values that follow from the NixOS manual."""

import pytest

from nixbench.authoring.conformance.cases import Case, CaseRunner, Suite

PRELUDE = """
eval = modules: lib.evalModules { inherit modules; };
configOf = modules: (eval modules).config;
declare = fields: { options.x = lib.mkOption fields; };
merged = type: values:
  (configOf ([ (declare { inherit type; }) ] ++ map (x: { inherit x; }) values)).x;
unused = abort "this must stay unevaluated";
"""

# An expression, and the Nix value that it equals.
VALUES = {
    "merged int [ (mkDefault unused) 2 ]": "2",
    "merged int [ (mkForce 1) 2 (mkOverride 49 3) ]": "3",
    "merged (listOf int) [ (mkAfter [ 3 ]) (mkBefore [ 1 ]) [ 2 ] ]": "[ 1 2 3 ]",
    "merged (listOf int) [ (mkMerge [ [ 1 (mkIf false 2) ] [ 3 ] ]) ]": "[ 1 3 ]",
    'merged lines [ (mkAfter "b") "a" (mkIf false unused) ]': '"a\\nb"',
    "merged (attrsOf int) [ { a = 1; } { a = mkForce 2; b = mkIf false 3; } ]": "{ a = 2; }",
    "attrNames (merged (lazyAttrsOf int) [ { a = unused; } ])": '[ "a" ]',
    "merged anything [ { a.b = 1; } { a.c = 2; } ]": "{ a.b = 1; a.c = 2; }",
    "merged (coercedTo int toString str) [ 8 ]": '"8"',
    "merged (oneOf [ bool port str ]) [ 80 80 ]": "80",
    "merged (functionTo (attrsOf int)) [ (a: { inherit a; }) (_: { b = 2; }) ] 1": (
        "{ a = 1; b = 2; }"
    ),
    "merged (attrTag { on = mkOption { type = int; }; }) [ { on = 1; } ]": "{ on = 1; }",
    """merged (attrsOf (submodule ({ name, ... }: declare { default = name; })))
      [ { web = { }; } ]""": '{ web.x = "web"; }',
    """merged (submodule { freeformType = attrsOf str; options.n = mkOption { default = 1; }; })
      [ { s = "a"; } ]""": '{ n = 1; s = "a"; }',
    "configOf [ (declare { }) (merged deferredModule [ { x = 1; } ]) ]": "{ x = 1; }",
    "configOf [ (declare { default = 2; apply = n: n * 2; }) ]": "{ x = 4; }",
    """configOf [ (declare { type = enum [ 1 ]; }) (declare { type = enum [ 2 ]; })
      { x = 2; } ]""": "{ x = 2; }",
    """configOf [ (declare { }) ({ config, ... }: {
      options.on = mkEnableOption "it"; config = mkIf config.on { x = 1; };
    }) { on = true; } ]""": "{ on = true; x = 1; }",
    """configOf [ (declare { type = listOf int; }) { key = "once"; x = [ 1 ]; }
      { imports = [ { key = "once"; x = [ 1 ]; } { key = "off"; x = [ 2 ]; } ]; }
      { disabledModules = [ { key = "off"; } ]; } ]""": "{ x = [ 1 ]; }",
    "configOf [ ({ pkgs, ... }: declare { default = pkgs; }) { _module.args.pkgs = 5; } ]": (
        "{ x = 5; }"
    ),
    "configOf [ { _module.check = false; stray = 1; } ]": "{ }",
    """((eval [ (declare { default = 1; }) ]).extendModules
      { modules = [ { x = 2; } ]; }).config""": "{ x = 2; }",
    """with (eval [ (declare { default = 0; }) { _file = "f"; x = mkDefault 1; } ]).options.x;
      [ value files highestPrio loc ]""": '[ 1 [ "f" ] 1000 [ "x" ] ]',
    """with configOf [ (declare { }) { options.warnings = mkOption { type = listOf str; }; }
      (mkRenamedOptionModule [ "old" ] [ "x" ]) { old = 1; } ]; [ x (length warnings) ]""": (
        "[ 1 1 ]"
    ),
    """catAttrs "assertion" (configOf [ { options.assertions = mkOption { }; }
      (mkRemovedOptionModule [ "old" ] "Gone.") { old = 1; } ]).assertions""": "[ false ]",
    "(nullOr (listOf str)).description": '"null or (list of string)"',
    # What an evaluator's catch-all type relies on: the wrappers reach its merge unforced.
    """configOf [ (declare { default = 1; }) { config = mkIf unused { y = 2; }; } {
      freeformType = mkOptionType {
        name = "raw";
        merge = _: defs: { x = 0; y = map (def: def.value.y._type) defs; };
      };
    } ]""": '{ x = 1; y = [ "if" ]; }',
}

REFUSALS = [
    "merged int [ 1 2 ]",
    "merged int [ ]",
    "merged port [ 65536 ]",
    'merged (strMatching "[a-z]+") [ "a1" ]',
    "merged (nonEmptyListOf int) [ [ ] ]",
    "merged (nullOr int) [ null 1 ]",
    "merged (uniq int) [ 1 1 ]",
    'merged int [ (mkAssert false "no" 1) ]',
    "merged (submodule { }) [ { stray = 1; } ]",
    "configOf [ { stray = 1; } ]",
    "configOf [ { options = { }; stray = 1; } ]",
    "(configOf [ (declare { readOnly = true; default = 1; }) { x = 2; } ]).x",
    "(configOf [ (declare { default = 1; }) (declare { default = 1; }) ]).x",
    '(evalModules { class = "nixos"; modules = [ { _class = "darwin"; } ]; }).config',
]

ABSTENTIONS = [
    "types.fileset",
    "(eval [ (declare { }) ]).options.x.valueMeta",
    "(eval [ (declare { }) ]).options.x.declarationPositions",
    "evalModules { modules = [ ]; check = false; }",
]


@pytest.fixture(scope="module")
def observe(offline_toolchain):
    lib = offline_toolchain.lib.path
    runner = CaseRunner(offline_toolchain, lib, lib)

    def observe(expressions):
        cases = tuple(Case(text, f"with lib; with lib.types; {text}") for text in expressions)
        seen = runner.observe(Suite("manual", cases, PRELUDE), lib)
        return dict(zip(expressions, seen, strict=True))

    return observe


def test_values_are_those_of_the_manual(observe):
    expected = observe(set(VALUES.values()))
    found = {text: str(seen) for text, seen in observe(VALUES).items()}
    assert found == {text: expected[value].value for text, value in VALUES.items()}


def test_a_refused_definition_is_an_error_that_can_be_caught(observe):
    found = {text: str(seen) for text, seen in observe(REFUSALS).items()}
    assert found == dict.fromkeys(REFUSALS, '{"throws":true}')


def test_a_condition_outside_mkif_recurses(observe):
    module = "{ config, ... }: { config = if config.x then { } else { }; }"
    [seen] = observe([f"configOf [ (declare {{ default = true; }}) ({module}) ]"]).values()
    assert "infinite recursion" in seen.error


def test_an_unimplemented_corner_abstains_even_under_tryeval(observe):
    found = observe([f"builtins.tryEval ({text})" for text in ABSTENTIONS])
    assert [text for text, seen in found.items() if seen.abstained_on is None] == []
