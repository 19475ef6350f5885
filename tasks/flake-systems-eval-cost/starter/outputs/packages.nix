{
  lib,
  site,
  workspace,
  instances,
  ...
}:
system:
lib.concatMapAttrs (
  suffix: instance:
  let
    pkgs = instances.pkgsFor instance;
    offered = lib.filter (
      name: site.components.${name}.published && workspace.supports name (instance.target or system)
    ) workspace.names;
  in
  lib.listToAttrs (map (name: lib.nameValuePair (name + suffix) pkgs.estuary.${name}) offered)
) (instances.flavours system)
