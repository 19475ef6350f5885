# One call of rustc for each crate that is used.
{
  lib,
  util,
  lock,
  platform,
  resolved,
}:
let
  symbol = lib.replaceStrings [ "-" ] [ "_" ];
  linked = id: lib.filter (edge: edge.kind == "normal") resolved.${id}.edges;

  # Changes whenever anything that goes into the crate does.
  fingerprint =
    id:
    lib.substring 0 16 (
      builtins.hashString "sha256" (
        toString (
          [
            id
            platform.rust.triple
          ]
          ++ resolved.${id}.features
          ++ map (edge: fingerprint edge.to) resolved.${id}.edges
        )
      )
    );

  below = id: lib.unique (lib.concatMap (edge: below edge.to ++ [ edge.to ]) (linked id));

  unit =
    id:
    { features, edges }:
    {
      metadata = fingerprint id;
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
          "${symbol edge.name}=lib${fingerprint edge.to}.rlib"
        ]) (linked id)
      );
      buildScript = {
        needs = lib.catAttrs "to" (lib.filter (edge: edge.kind == "build") edges);
        env = map (feature: "CARGO_FEATURE_${lib.toUpper (symbol feature)}") features;
      };
      nativeLibraries = lib.remove null (map (other: lock.crates.${other}.links) (below id));
    };
in
lib.mapAttrs unit resolved
