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

  aliases =
    final: _:
    let
      oldNames = import ./pkgs/aliases.nix final;
    in
    oldNames // { aliasNames = lib.attrNames oldNames; };

  # An old name stops being an alias once an overlay defines it.
  retiringAliases =
    overlay: final: prev:
    let
      defined = overlay final prev;
    in
    defined // { aliasNames = lib.filter (name: !defined ? ${name}) prev.aliasNames; };

  layers = [ aliases ] ++ map retiringAliases ([ (import ./overlays/site.nix) ] ++ overlays);
in
lib.fix (lib.extends (lib.composeManyExtensions layers) base)
