# A small operating system's configuration, evaluated for several machines.
{
  lib ? import ../lib,
  seed ? 1,
}:
let
  draw = import ./draw.nix;
  inherit (draw) at attempt several;

  services = several (at seed 1) 64 (import ./service.nix draw);
  evaluate =
    modules:
    lib.evalModules {
      class = "system";
      specialArgs.site = "site-${toString seed}";
      modules = [
        ./core.nix
        ./web.nix
      ]
      ++ map (service: service.module) services
      ++ modules;
    };
  machines = several (at seed 2) 6 (
    own: index: evaluate (import ./machine.nix draw lib services own index)
  );
  first = builtins.head machines;

  report = system: {
    inherit (system.config) files users warnings;
    units = builtins.mapAttrs (_: unit: unit.text) system.config.units;
    failed = builtins.catAttrs "message" (builtins.filter (it: !it.assertion) system.config.assertions);
    ports = {
      inherit (system.options.firewall.ports) value files highestPrio;
    };
  };
  mistakes = import ./mistakes.nix draw lib (at seed 3);
in
{
  machines = map report machines;
  rescue = report (
    first.extendModules {
      modules = [
        {
          hostName = lib.mkForce "rescue";
          web.sites = lib.mkVMOverride { };
        }
      ];
    }
  );
  manual = map (option: removeAttrs option [ "loc" ]) (
    lib.optionAttrSetToDocList (
      removeAttrs
        (lib.evalModules {
          specialArgs.site = "example";
          modules = [
            ./core.nix
            ./web.nix
          ]
          ++ builtins.genList (n: (builtins.elemAt services n).module) 8;
        }).options
        [ "_module" ]
    )
  );
  interface = map builtins.attrNames [
    first
    first.options.hostName
    first.options.units.type
    first.options.units.valueMeta
  ];
  mistakes = builtins.mapAttrs (
    _: mistake:
    attempt (
      mistake.read
        (lib.evalModules {
          class = "system";
          specialArgs.site = "test";
          modules = [
            ./core.nix
            ./web.nix
            mistake.module
          ];
        }).config
    )
  ) mistakes;
}
