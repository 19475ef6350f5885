{ lib, inventory }:
let
  fleet = import ./fleet.nix { inherit lib inventory; };
  placement = import ./placement.nix { inherit lib inventory fleet; };

  roles = {
    core = ./services/core.nix;
    app = ./services/app.nix;
    db = ./services/db.nix;
    cache = ./services/cache.nix;
    queue = ./services/queue.nix;
    search = ./services/search.nix;
    edge = ./services/edge.nix;
    monitor = ./services/monitor.nix;
    worker = ./services/worker.nix;
  };

  system =
    host:
    let
      scope = {
        inherit
          lib
          inventory
          fleet
          placement
          host
          ;
      };
      own = import roles.${host.role} scope;
      services = import ./services/base.nix scope // own;
      built = lib.mapAttrs (import ./unit.nix scope) services;
    in
    {
      units = lib.mapAttrs (_: entry: entry.unit) built;
      etc = lib.concatMapAttrs (_: entry: entry.etc) built // {
        "/etc/motd" = "${host.name}, in rack ${host.rack}. Deployed on day ${toString inventory.day}.";
      };
    };
in
lib.mapAttrs (_: system) fleet.hosts
