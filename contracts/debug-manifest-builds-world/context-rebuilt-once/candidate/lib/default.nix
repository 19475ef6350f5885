{ pkgs }:
let
  inherit (pkgs) lib;
  labelOf = import ./label.nix;
  resolve = import ./services.nix { inherit lib; };
  entriesOf = import ./entries.nix { inherit lib labelOf; };
  summaryOf = import ./summary.nix { inherit lib labelOf; };
in
{
  inherit labelOf;

  mkManifest =
    { host, services }:
    let
      resolved = resolve services;
      entries = entriesOf resolved;
      needs = state: builtins.toJSON (
        map (e: [ e.package e.recipe e.command e.environment ]) (lib.filter (e: e.state == state) (lib.attrValues entries))
      );
      # Attribute names cannot refer to store paths.
      releases = builtins.groupBy (name: builtins.unsafeDiscardStringContext entries.${name}.label) (
        builtins.attrNames entries
      );
    in
    pkgs.runCommand "manifest-${host}"
      {
        json = builtins.appendContext (builtins.unsafeDiscardStringContext (builtins.toJSON {
          inherit host releases;
          services = entries;
        })) (lib.mapAttrs (_: _: { path = true; }) (builtins.getContext (needs "standby")))
        + builtins.substring 0 0 (builtins.unsafeDiscardOutputDependency (needs "active"));
        summary = builtins.unsafeDiscardStringContext (summaryOf host resolved);
        passAsFile = [
          "json"
          "summary"
        ];
      }
      ''
        mkdir $out
        cp $jsonPath $out/manifest.json
        cp $summaryPath $out/SUMMARY
      '';
}
