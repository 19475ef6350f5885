# What a security patch to each watched library would rebuild.
{
  lib,
  util,
  site,
  instances,
  workspace,
  ...
}:
let
  system = lib.head site.systems;
  pkgs = instances.pkgsFor { inherit system; };
  names = lib.filter (name: workspace.supports name system) site.released;

  node = drv: {
    key = drv.outPath;
    inherit (drv) inputs;
  };
  builtFrom = lib.genAttrs names (
    name:
    lib.catAttrs "key" (
      builtins.genericClosure {
        startSet = [ (node pkgs.estuary.${name}) ];
        operator = drv: map node drv.inputs;
      }
    )
  );
  rebuilds = library: lib.filter (name: lib.elem pkgs.${library}.outPath builtFrom.${name}) names;
in
lib.genAttrs site.watched rebuilds
