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

  load = name: loaded.${name};
  loaded = lib.mapAttrs (name: _: loadNode name) lock.nodes;
  loadNode =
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
          inherit bootstraps;
        } arguments;
      bootstraps = lib.genAttrs site.systems (system: (instantiate { inherit system; }).bootstrap);
      tool =
        system:
        let
          pkgs = inputs.base.instantiate { inherit system; };
        in
        pkgs.mkDerivation {
          pname = node.locked.repo;
          version = lib.substring 0 7 node.locked.rev;
          src = fingerprint;
          buildInputs = map (library: pkgs.${library}) node.libraries;
          nativeBuildInputs = map (helper: helper.tool system) helpers;
        };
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
      inherit tool;
    };
in
(load lock.root).inputs
