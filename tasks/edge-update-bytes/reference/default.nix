{
  lib,
  release,
  limits,
  drivers,
  packageSet,
  assets,
  build,
}@inputs:
let
  context = inputs // {
    content = import ./os/content.nix context;
    boards = import ./os/boards.nix;
    regions = import ./os/regions.nix;
    pkgs = import ./os/packages.nix context;
  };

  classes = import ./os/classes.nix context;
in
{
  systems = lib.mapAttrs (_: import ./os/system.nix context) classes;
  publish = import ./update/server.nix context;
  inherit (import ./update/client.nix context) choose keep;
}
