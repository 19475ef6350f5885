# The flakes that we depend on. One of kind "base" is a revision of the base package set, and one of
# kind "tool" builds a program with the base that it has as an input.
{
  lib,
  util,
  site,
  ...
}@context:
let
  lock = import ./lock.nix context;

  load = util.sets.memo (lib.attrNames lock.nodes) (
    name:
    let
      node = lock.nodes.${name};
      inputs = lib.mapAttrs (_: load) (lock.edgesOf name);
      helpers = lib.filter (input: input.kind == "tool") (lib.attrValues inputs);
      instantiate =
        arguments:
        import ../pkgs {
          inherit lib util;
          inherit (node) locked pins;
        } arguments;
      plain = util.platform.memo (system: instantiate { inherit system; });
      tool = util.platform.memo (
        system:
        let
          pkgs = inputs.base.plain system;
        in
        pkgs.mkDerivation {
          pname = node.locked.repo;
          version = lib.substring 0 7 node.locked.rev;
          src = fingerprint;
          buildInputs = map (library: pkgs.${library}) node.libraries;
          nativeBuildInputs = map (helper: helper.tool system) helpers;
        }
      );
      fingerprint = builtins.hashString "sha256" (
        builtins.toJSON [
          node.locked.rev
          (lib.mapAttrs (_: input: input.fingerprint) inputs)
        ]
      );
    in
    {
      kind = node.kind or "data";
      inherit inputs instantiate fingerprint;
      inherit tool plain;
    }
  );
in
(load lock.root).inputs
