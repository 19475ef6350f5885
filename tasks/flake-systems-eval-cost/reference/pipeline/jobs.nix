# What CI builds: the packages and checks that evaluate.
{
  lib,
  util,
  site,
  outputs,
  ...
}:
lib.concatMap (
  system:
  lib.filter (job: (builtins.tryEval job.drv.outPath).success) (
    lib.mapAttrsToList (name: drv: {
      inherit system drv;
      needs = util.drv.needed [ drv ];
      name = "${system}.${name}";
    }) (outputs.packages.${system} // outputs.checks.${system})
  )
) site.systems
