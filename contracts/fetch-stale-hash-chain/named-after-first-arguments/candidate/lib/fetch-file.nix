{
  stdenvNoCC,
  mirror,
  nameFor,
}:

{
  hash,
  name ? baseNameOf args.path,
  ...
}@args:

stdenvNoCC.mkDerivation (
  finalAttrs:
  {
    inherit mirror;
  }
  // removeAttrs args [ "hash" ]
  // {
    name = nameFor name args;
    url = "${finalAttrs.mirror}/files/${finalAttrs.path}";

    buildCommand = ''
      install -m644 "$url" $out
      runHook postFetch
    '';

    outputHash = hash;
    outputHashMode = "flat";
  }
)
