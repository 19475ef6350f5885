{ inputs }:
let
  # Locations, since flakes in one tree share a narHash.
  locate = flake: [ flake.outPath ] ++ map locate (builtins.attrValues (flake.inputs or { }));
  copy = builtins.hashString "sha256" (builtins.toJSON (locate inputs.self));

  # Differing copies get differing keys, and so declare core's options twice.
  load = file: {
    key = "${toString file}#${copy}";
    _file = file;
    imports = [ (import file { inherit inputs modules; }) ];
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
modules
