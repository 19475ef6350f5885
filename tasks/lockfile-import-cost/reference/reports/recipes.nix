# What a builder needs for each package. Native inputs are passed on to whatever depends on them.
{
  lib,
  util,
  packages,
  byId,
  below,
  ...
}:
let
  recipe = package: {
    name = util.text.storeName "${package.name}-${package.version}";
    inherit (package) patches hash;
    inputs = util.lists.sorted (lib.unique (lib.concatMap (id: byId.${id}.inputs) below.${package.id}));
    exports = lib.mapAttrsToList (
      name: value: "export ${name}=${lib.escapeShellArg value}"
    ) package.env;
  };
in
lib.mapAttrs (_: recipe) byId
