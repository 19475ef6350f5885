{
  lib,
  util,
  platforms,
  read,
}:
with lib;
let
  lock = import ./lock.nix { inherit lib util read; };
  cfg = import ./cfg.nix { inherit lib util; };
  targets = remove null (catAttrs "target" (concatMap (crate: crate.edges) (attrValues lock.crates)));

  planFor =
    _: platform:
    let
      holds = genAttrs targets (cfg.holds platform.rust);

      # Tests are not built, so development dependencies are left out.
      edges = lib.mapAttrs (
        _: crate:
        lib.filter (
          edge: edge.kind != "dev" && edge.to != null && (edge.target == null || holds.${edge.target})
        ) crate.edges
      ) lock.crates;

      resolved = import ./features.nix {
        inherit
          lib
          util
          lock
          edges
          ;
      };
    in
    import ./units.nix {
      inherit
        lib
        util
        lock
        platform
        resolved
        ;
    };

in
{
  packages = lib.mapAttrsToList (id: crate: {
    inherit id;
    inherit (crate)
      name
      version
      license
      size
      isRoot
      url
      ;
    hash = if crate.hasChecksum then util.hashes.sha256ToSri crate.checksum else null;
    dependencies = lib.unique (lib.remove null (lib.catAttrs "to" crate.edges));
  }) lock.crates;
  plan = lib.mapAttrs planFor platforms;
  problems = import ./problems.nix { inherit lib util lock; };
}
