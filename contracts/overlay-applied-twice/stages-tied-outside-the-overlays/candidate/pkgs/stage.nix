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
in
lib.fix (
  final:
  lib.foldl' (prev: overlay: prev // overlay final prev) (base final) overlays
  // (if bootstrap == null then { } else { inherit (bootstrap) toolchain zlib; })
)
