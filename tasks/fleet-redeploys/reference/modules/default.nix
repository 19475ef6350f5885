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
        roleUnits = own;
      };
      own = import roles.${host.role} scope;
      services = import ./services/base.nix scope // own;
      units = lib.mapAttrs (import ./unit.nix scope) services;
    in
    {
      units = lib.mapAttrs (_: unit: removeAttrs unit [ "file" ]) units;
      etc = lib.mapAttrs' (name: unit: lib.nameValuePair "/etc/${name}" unit.file) units;
    };
in
lib.mapAttrs (_: system) fleet.hosts
