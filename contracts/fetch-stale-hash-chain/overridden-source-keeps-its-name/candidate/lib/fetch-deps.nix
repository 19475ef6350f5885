{
  stdenvNoCC,
  mirror,
  nameFor,
}:

{
  hash,
  name ? "vendor",
  ...
}@args:

stdenvNoCC.mkDerivation (
  finalAttrs:
  {
    inherit mirror;
    lockFile = "deps.lock";
    withDev = false;
  }
  // removeAttrs args [ "hash" ]
  // {
    name = nameFor "fetched" name finalAttrs;

    buildCommand = ''
      bash ${./vendor.sh} "$mirror/modules" <"$src/$lockFile"
      runHook postFetch
    '';

    outputHash = hash;
    outputHashMode = "recursive";
  }
)
