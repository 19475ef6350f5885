# The download for each platform. A native build is preferred, then the first system that can cross-build.
{
  lib,
  util,
  site,
  instances,
  workspace,
  ...
}:
let
  targets = util.sets.sorted (site.systems ++ lib.concatLists (lib.attrValues site.cross));
  builderOf =
    target:
    if lib.elem target site.systems then
      target
    else
      lib.findFirst (system: lib.elem target (site.cross.${system} or [ ])) null site.systems;

  download =
    name: target:
    let
      system = builderOf target;
      drv = (instances.pkgsFor { inherit system target; }).estuary.${name};
      platform = util.platform.elaborate target;
    in
    lib.optional
      (system != null && workspace.supports name target && (builtins.tryEval drv.outPath).success)
      {
        file = "${drv.name}-${platform.triple}.${if platform.isWindows then "zip" else "tar.zst"}";
        path = drv.outPath;
        smokeTest = util.platform.canExecute system target;
        size = util.drv.totalSize (util.drv.needed [ drv ]);
      };
in
lib.genAttrs site.released (name: lib.concatMap (download name) targets)
