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

  # Notes what the two are at this point, which the final stage then reads back.
  checkpoint =
    index: _: prev:
    let
      name = "checkpoint${toString index}";
    in
    if bootstrap == null then { ${name} = { inherit (prev) toolchain zlib; }; } else { inherit (bootstrap.${name}) toolchain zlib; };
  layers = [ (checkpoint 0) ] ++ lib.concatLists (lib.imap1 (index: overlay: [ overlay (checkpoint index) ]) overlays);
in
lib.fix (lib.extends (lib.composeManyExtensions layers) base)
