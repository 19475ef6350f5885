{
  stdenvNoCC,
  mirror,
  nameFor,
}:

{
  hash,
  name ? "source",
  ...
}@args:

stdenvNoCC.mkDerivation (
  finalAttrs:
  {
    inherit mirror;
  }
  // removeAttrs args [ "hash" ]
  // {
    name = nameFor "fetched" name finalAttrs;
    url = "${finalAttrs.mirror}/releases/${finalAttrs.project}/${finalAttrs.version}";

    buildCommand = ''
      cp -R "$url" $out
      chmod -R u+w $out
      runHook postFetch
    '';

    outputHash = hash;
    outputHashMode = "recursive";
  }
)
