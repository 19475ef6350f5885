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
      inherit lib config;
      pkgs = final;
      platform = (import ./lib/platforms.nix).${system};
      callPackage = lib.callPackageWith final;
      mkPackage = import ./lib/mk-package.nix { inherit (final) lib config platform; };
      mkScope = import ./lib/mk-scope.nix final;
    }
    // import ./pkgs final;

  # An old name gives way to a package that takes it again.
  aliases =
    final: prev:
    let
      inUse = removeAttrs (import ./pkgs/aliases.nix final) (lib.attrNames prev);
    in
    inUse // { aliasNames = lib.attrNames inUse; };

  layers = [ (import ./overlays/site.nix) ] ++ overlays ++ [ aliases ];
in
lib.fix (lib.extends (lib.composeManyExtensions layers) base)
