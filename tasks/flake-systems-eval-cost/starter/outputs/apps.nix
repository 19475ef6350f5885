{
  lib,
  inputs,
  outputs,
  site,
  ...
}:
system:
let
  app = drv: {
    type = "app";
    program = "${drv.outPath}/bin/${drv.pname}";
  };
  buildable = lib.filterAttrs (
    name: drv: site.components ? ${name} && (builtins.tryEval drv.outPath).success
  ) outputs.packages.${system};
in
lib.mapAttrs (_: app) (buildable // lib.genAttrs site.formatters (name: inputs.${name}.tool system))
