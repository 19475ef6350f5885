{
  lib,
  methods,
  overlays,
}:

{ bootstrap }:
let
  base =
    final:
    methods
    // {
      inherit lib;
      callPackage = lib.callPackageWith final;
      stdenv = import ./stdenv.nix {
        inherit lib;
        compiler = if bootstrap == null then "/opt/seed" else final.toolchain;
      };
    }
    // import ./all-packages.nix final;

  # Each overlay's effect on these two is taken from the first stage, so that `prev` has it too.
  carried =
    count: lib.optionalAttrs (bootstrap != null) { inherit (lib.elemAt bootstrap.history count) toolchain zlib; };

  history = lib.foldl' (
    sets: overlay:
    let
      prev = lib.last sets;
    in
    sets ++ [ (prev // overlay pkgs prev // carried (lib.length sets)) ]
  ) [ (base pkgs // carried 0) ] overlays;

  pkgs = lib.last history;
in
{
  inherit history pkgs;
}
