{ inputs }:
let
  load = file: import file { inherit inputs modules; };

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
