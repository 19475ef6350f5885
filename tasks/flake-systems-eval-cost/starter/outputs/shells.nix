# A shell has the tools and libraries of its components, but not the components. It may extend others.
{
  lib,
  util,
  site,
  inputs,
  instances,
  workspace,
  ...
}:
system:
let
  partsOf =
    name:
    let
      shell = site.shells.${name};
      pkgs = instances.pkgsFor { inherit system; };
      parents = map partsOf shell.extends;
      components = map (component: pkgs.estuary.${component}) (
        lib.filter (component: workspace.supports component system) shell.components
      );
      needed = lib.filter (drv: drv ? pname && !(site.components ? ${drv.pname})) (
        lib.concatMap (drv: drv.inputs) components
      );
    in
    {
      packages = util.drv.distinct (
        map (tool: inputs.${tool}.tool system) shell.tools
        ++ needed
        ++ lib.concatMap (parent: parent.packages) parents
      );
      env = lib.foldl' lib.mergeAttrs { } (map (parent: parent.env) parents) // shell.env;
    };

  shellFor =
    name: _:
    let
      inherit (partsOf name) packages env;
      searchPath =
        folder:
        lib.concatMapStringsSep ":" (drv: "${drv.outPath}/${folder}") (
          lib.filter (drv: lib.elem folder (drv.provides or [ ])) packages
        );
      variables = env // {
        PATH = searchPath "bin";
        PKG_CONFIG_PATH = searchPath "pkgconfig";
      };
    in
    {
      inherit name packages;
      activation = lib.mapAttrsToList (
        variable: value: "export ${variable}=${builtins.toJSON value}"
      ) variables;
    };
in
lib.mapAttrs shellFor site.shells
