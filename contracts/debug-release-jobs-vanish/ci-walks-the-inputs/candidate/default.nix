{
  system ? "x86_64-linux",
  config ? { },
  overlays ? [ ],
}:
let
  lib = import <nixpkgs/lib>;

  base =
    final:
    {
      inherit config;
      lib = lib // import ./lib/markers.nix;
      pkgs = final;
      platform = (import ./lib/platforms.nix).${system};
      callPackage = lib.callPackageWith final;
      mkPackage = import ./lib/mk-package.nix { inherit (final) lib config platform; };
      mkScope = import ./lib/mk-scope.nix final;
    }
    // import ./pkgs final;

  aliases = final: _: import ./pkgs/aliases.nix final;

  layers = [
    aliases
    (import ./overlays/site.nix)
  ]
  ++ overlays;
in
lib.fix (lib.extends (lib.composeManyExtensions layers) base)
