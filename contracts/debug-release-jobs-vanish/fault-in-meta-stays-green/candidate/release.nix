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
    import ./ci/collect.nix { inherit lib; } (import ./. { inherit system overlays; });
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
