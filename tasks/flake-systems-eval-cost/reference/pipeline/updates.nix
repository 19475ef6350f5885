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

  # A patch changes whatever is built from the library, and nothing else.
  builtFrom = lib.genAttrs names (
    name: util.drv.pathsOf (util.drv.reach (drv: drv.inputs) [ pkgs.estuary.${name} ])
  );
  rebuilds =
    library: lib.filter (name: lib.elem pkgs.${library}.outPath or null builtFrom.${name}) names;
in
lib.genAttrs site.watched rebuilds
