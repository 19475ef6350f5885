{ lib }:
rec {
  mapStrings =
    f: value:
    if value == null then
      null
    else if lib.isList value then
      map (mapStrings f) value
    else if lib.isAttrs value && !lib.isDerivation value then
      lib.mapAttrs (_: mapStrings f) value
    else
      f "${value}";

  # Keeps sources, and depends on recipes where the text depended on what they build.
  defer =
    text:
    builtins.appendContext (builtins.unsafeDiscardStringContext text) (
      lib.mapAttrs (_: _: { path = true; }) (builtins.getContext text)
    );

  # The recipes that these name are kept by the deferred text that they were read from.
  outputsIn =
    text:
    lib.concatLists (
      lib.mapAttrsToList (drv: uses: map (output: "${drv}^${output}") (uses.outputs or [ ])) (
        builtins.getContext text
      )
    );
}
