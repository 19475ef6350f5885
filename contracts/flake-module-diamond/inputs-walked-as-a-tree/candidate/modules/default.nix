{ inputs }:
let
  # Locations, since flakes in one tree share a narHash.
  locate = flake: [ flake.outPath ] ++ map locate (builtins.attrValues (flake.inputs or { }));
  copy = builtins.hashString "sha256" (builtins.toJSON (locate inputs.self));

  # Differing copies get differing keys, and so declare this option twice. It is not part of core,
  # which a host may disable.
  stamp =
    { lib, ... }:
    {
      key = "fleet-stamp#${copy}";
      _file = ./default.nix;
      options.fleet.copy = lib.mkOption { default = copy; };
    };

  load = file: {
    key = "${toString file}#${copy}";
    _file = file;
    imports = [
      stamp
      (import file { inherit inputs modules stamp; })
    ];
  };

  modules = {
    core = load ./core.nix;
    firewall = ./firewall.nix;
    logging = load ./logging.nix;
    web = load ../profiles/web.nix;
    metrics = load ../profiles/metrics.nix;
    database = load ../profiles/database.nix;
  };
in
{
  inherit modules stamp;
}
