{
  stdenvNoCC,
  runtimeShell,
  mirror,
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
    inherit name;

    buildCommand = ''
      ${runtimeShell} ${./vendor.sh} "${finalAttrs.mirror}/modules" <"$src/$lockFile"
      runHook postFetch
    '';

    outputHash = hash;
    outputHashMode = "recursive";
  }
)
