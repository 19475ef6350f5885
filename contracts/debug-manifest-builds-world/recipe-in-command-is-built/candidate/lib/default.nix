{ pkgs }:
let
  inherit (pkgs) lib;
  context = import ./context.nix { inherit lib; };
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

      fieldsOf =
        state:
        map (entry: { inherit (entry) package command environment recipe; }) (
          lib.filter (entry: entry.state == state) (lib.attrValues entries)
        );

      # A build's output is scanned for the paths of its inputs, the stdenv's included. These are not.
      textFile = name: text: builtins.toFile name (builtins.unsafeDiscardStringContext text);
      json = builtins.toJSON {
        inherit host releases;
        services = entries;
      };
    in
    pkgs.runCommand "manifest-${host}"
      {
        roots = [
          (builtins.toJSON (map (fields: removeAttrs fields [ "recipe" ]) (fieldsOf "active")))
          (context.recipesOf (fieldsOf "active" ++ fieldsOf "standby"))
        ];
        passAsFile = [ "roots" ];
      }
      ''
        mkdir $out
        ln -s ${textFile "manifest.json" json} $out/manifest.json
        ln -s ${textFile "SUMMARY" (summaryOf host resolved)} $out/SUMMARY
        cp $rootsPath $out/.roots
      '';
}
