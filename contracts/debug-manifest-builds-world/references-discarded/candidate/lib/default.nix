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
      runtime = lib.filter (entry: entry.state != "disabled") (lib.attrValues entries);
      text = derivation {
        name = "manifest-text";
        inherit (pkgs) system;
        builder = pkgs.runtimeShell;
        args = [
          "-c"
          ''
            . "$NIX_ATTRS_SH_FILE"; /bin/mkdir ''${outputs[out]}; cd ''${outputs[out]}
            printf %s "$json" >manifest.json; printf %s "$summary" >SUMMARY
          ''
        ];
        __structuredAttrs = true;
        unsafeDiscardReferences.out = true;
        json = builtins.unsafeDiscardStringContext (builtins.toJSON {
          inherit host releases;
          services = entries;
        });
        summary = builtins.unsafeDiscardStringContext (summaryOf host resolved);
      };
      rootsOf =
        entry:
        map (use: if entry.state == "active" then use.now else use.later) (
          import ./uses.nix lib [ entry.package entry.command entry.environment entry.recipe ]
        );
    in
    pkgs.runCommand "manifest-${host}" { roots = lib.concatMap rootsOf runtime; } ''
      mkdir $out
      ln -s ${text}/* $out
      echo $roots >$out/roots
    '';
}
