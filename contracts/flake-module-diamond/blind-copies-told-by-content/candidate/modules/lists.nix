{ lib, ... }:
let
  listOption =
    type:
    lib.mkOption {
      type = lib.types.listOf type;
      default = [ ];
    };
in
{
  # The same module in equal copies of this flake, wherever they lie.
  key = "${import ../lib/source.nix ../.}/modules/lists.nix";

  options.fleet = {
    units = listOption lib.types.str;
    openPorts = listOption lib.types.port;
    logSources = listOption lib.types.str;
  };
}
