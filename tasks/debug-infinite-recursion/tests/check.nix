{ kit, ... }:
let
  resultFor = import (kit.file "config.nix");
  byDefault = resultFor { };
  withMinimalLib = resultFor { lib = { inherit (kit.lib) optional; }; };
  withFullLib = resultFor { inherit (kit) lib; };

  expected = {
    name = "nixbench";
    enableDocs = true;
    outputs = [
      "nixbench"
      "manual"
    ];
  };
  wholeResult = builtins.mapAttrs (_: _: kit.evaluates) expected;
in
{
  evaluates-with-lib = [
    (kit.expect "with a lib of only `optional`" withMinimalLib wholeResult)
    (kit.expect "with the full lib" withFullLib kit.evaluates)
    (kit.equals "with the full lib, as with the minimal one" withMinimalLib withFullLib)
    (kit.ifEvaluates "the default call" byDefault (
      kit.equals "with a lib, as without one" byDefault withFullLib
    ))
  ];

  evaluates-default-lib = [
    (kit.expect "called with { }" byDefault wholeResult)
    (kit.expect "called with { }" byDefault kit.evaluates)
  ];

  expected-fields = kit.expect "" byDefault expected;

  exact-output-shape = kit.expect "the result's attributes" (builtins.attrNames byDefault) (
    builtins.attrNames expected
  );
}
