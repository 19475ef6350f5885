# The manifests, by site and service.
{
  lib ? import <nixpkgs/lib>,
}:
let
  eachFile =
    folder: suffix: make:
    lib.mapAttrs' (file: _: rec {
      name = lib.removeSuffix suffix file;
      value = make name (folder + "/${file}");
    }) (builtins.readDir folder);
in
eachFile ./sites ".json" (
  _: settings:
  eachFile ./services ".nix" (
    name: module:
    import ./platform {
      inherit lib name module;
      site = builtins.fromJSON (builtins.readFile settings);
    }
  )
)
