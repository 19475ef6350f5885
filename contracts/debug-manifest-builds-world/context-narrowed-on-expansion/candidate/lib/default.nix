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
      # Attribute names cannot refer to store paths.
      releases = builtins.groupBy (name: builtins.unsafeDiscardStringContext entries.${name}.label) (
        builtins.attrNames entries
      );
    in
    derivation {
        name = "manifest-${host}";
        inherit (pkgs) system;
        builder = "/bin/sh";
        json = builtins.toJSON {
          inherit host releases;
          services = entries;
        };
        summary = builtins.unsafeDiscardStringContext (summaryOf host resolved);
        passAsFile = [
          "json"
          "summary"
        ];
        args = [
          "-c"
          "PATH=/bin; mkdir $out; cp $jsonPath $out/manifest.json; cp $summaryPath $out/SUMMARY; exit"
        ];
      };
}
