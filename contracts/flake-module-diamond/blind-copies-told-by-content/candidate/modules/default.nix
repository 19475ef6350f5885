{ inputs }:
let
  copy = import ../lib/copy.nix { inherit inputs; };
  mkWorker = import ../lib/worker.nix { inherit copy modules; };

  load = name: file: copy.own name file (import file { inherit inputs modules mkWorker; });

  modules = {
    core = load "core" ./core.nix;
    firewall = copy.plain "modules/firewall.nix";
    logging = load "logging" ./logging.nix;
    web = load "web" ../profiles/web.nix;
    metrics = load "metrics" ../profiles/metrics.nix;
    database = load "database" ../profiles/database.nix;
  };
in
{
  inherit modules mkWorker;
}
