{
  lib,
  catalogue,
  config ? { },
  overlays ? [ ],
}:
let
  util = import ./lib { inherit lib; };
  systems = import ./systems { inherit lib util; };
  registry = import ./catalogue { inherit lib util catalogue; };
  context = {
    inherit
      lib
      util
      systems
      registry
      config
      ;
  };

  instantiate = import ./pkgs context;
  packagesFor = lib.mapAttrs (
    _: target:
    instantiate {
      inherit overlays;
      inherit (target) host;
      build = target.build or target.host;
    }
  ) catalogue.targets;
in
{
  inherit packagesFor;
  reports = import ./reports (
    context
    // {
      inherit packagesFor;
      pkgs = packagesFor.${catalogue.primaryTarget};
    }
  );
}
