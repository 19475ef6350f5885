{ inputs }:
let
  copy = inputs.self.narHash;

  # Differing copies get differing keys, and so declare core's options twice.
  load = file: {
    key = "${baseNameOf file}#${copy}";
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
