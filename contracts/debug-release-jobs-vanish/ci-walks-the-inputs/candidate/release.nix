{
  systems ? [
    "x86_64-linux"
    "aarch64-darwin"
  ],
  overlays ? [ ],
}:
let
  lib = import <nixpkgs/lib>;

  entriesFor =
    system:
    let
      pkgs = import ./. { inherit system overlays; };
      defined = lib.composeManyExtensions overlays pkgs (import ./. { inherit system; });
      oldNames = removeAttrs (import ./pkgs/aliases.nix pkgs) (lib.attrNames defined);
    in
    import ./ci/collect.nix { inherit lib; } (removeAttrs pkgs (lib.attrNames oldNames));
  entries = lib.genAttrs systems entriesFor;

  select =
    field:
    lib.mapAttrs (
      _: found:
      lib.listToAttrs (
        map (entry: lib.nameValuePair (lib.showAttrPath entry.path) entry.${field}) (
          lib.filter (entry: entry ? ${field}) found
        )
      )
    ) entries;
in
{
  jobs = select "job";
  skipped = select "reason";
}
