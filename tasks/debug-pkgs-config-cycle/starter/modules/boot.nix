{
  config,
  lib,
  pkgs,
  ...
}:
{
  options.boot.kernelModules = lib.mkOption {
    type = lib.types.listOf lib.types.str;
    default = [ ];
  };

  config.system.sections.boot = {
    kernel = pkgs.kernel.outPath;
    modules = lib.sort lib.lessThan (lib.unique config.boot.kernelModules);
  };
}
