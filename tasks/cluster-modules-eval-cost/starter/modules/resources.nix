{
  lib,
  util,
  api,
  ...
}:
{
  options.resources = lib.listToAttrs (
    map (
      { kind, ... }: lib.nameValuePair kind (util.types.option (api.typeOf "{${kind}}") { })
    ) api.kinds
  );
}
