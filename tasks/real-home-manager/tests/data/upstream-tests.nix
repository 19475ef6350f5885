# The configurations of Home Manager's own tests. Their scripts need builds, so what each would
# install is compared instead. An evaluation is slow, so it takes one test from each suite.
{
  project,
  lib,
  inputs,
  ...
}:
let
  evaluate = import (project + "/bench/evaluate.nix") lib;
  harness =
    { lib, pkgs, ... }:
    {
      options = lib.genAttrs [ "nmt" "test" ] (_: lib.mkOption { type = lib.types.raw; });
      config = {
        _module.args.realPkgs = pkgs;
        lib.test.mkStubPackage =
          {
            name ? "stub",
            extraAttrs ? { },
            ...
          }@given:
          pkgs.writeText name ""
          // builtins.intersectAttrs {
            outPath = null;
            version = null;
          } given
          // extraAttrs;
        home.stateVersion = lib.mkForce "25.11";
      };
    };
  load =
    suite: name:
    let
      tests = import (project + "/home-manager/tests/${suite}");
    in
    (
      if builtins.isFunction tests then
        tests {
          inherit lib;
          pkgs = import (project + "/bench/pkgs.nix") lib;
        }
      else
        tests
    ).${name};
in
map (round: (evaluate ([ harness ] ++ lib.mapAttrsToList load round)).installed) inputs
