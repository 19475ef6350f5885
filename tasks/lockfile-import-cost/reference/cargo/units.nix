# One call of rustc for each crate that is used.
{
  lib,
  util,
  lock,
  platform,
  resolved,
}:
with lib;
let
  symbol = lib.replaceStrings [ "-" ] [ "_" ];
  linked = id: lib.filter (edge: edge.kind == "normal") resolved.${id}.edges;

  # Changes whenever anything that goes into the crate does.
  fingerprint = mapAttrs (
    id: _:
    lib.substring 0 16 (
      builtins.hashString "sha256" (
        toString (
          [
            id
            platform.rust.triple
          ]
          ++ resolved.${id}.features
          ++ map (edge: fingerprint.${edge.to}) resolved.${id}.edges
        )
      )
    )
  ) resolved;

  # Only the crates that link a library.
  below = mapAttrs (
    id: _:
    lib.unique (
      lib.concatMap (edge: below.${edge.to} ++ optional (lock.crates.${edge.to}.links != null) edge.to) (
        linked id
      )
    )
  ) resolved;

  unit =
    id:
    { features, edges }:
    {
      metadata = fingerprint.${id};
      flags = lib.escapeShellArgs (
        [
          "--crate-name"
          (symbol lock.crates.${id}.name)
          "--target"
          platform.rust.triple
        ]
        ++ lib.concatMap (feature: [
          "--cfg"
          ''feature="${feature}"''
        ]) features
        ++ lib.concatMap (edge: [
          "--extern"
          "${symbol edge.name}=lib${fingerprint.${edge.to}}.rlib"
        ]) (linked id)
      );
      buildScript = {
        needs = lib.catAttrs "to" (lib.filter (edge: edge.kind == "build") edges);
        env = map (feature: "CARGO_FEATURE_${lib.toUpper (symbol feature)}") features;
      };
      nativeLibraries = map (other: lock.crates.${other}.links) below.${id};
    };
in
lib.mapAttrs unit resolved
