{
  stdenvNoCC,
  mirror,
  nameFor,
}:

{ hash, ... }@args:

stdenvNoCC.mkDerivation (
  finalAttrs:
  let
    name = args.name or (baseNameOf finalAttrs.path);
  in
  {
    inherit mirror;
  }
  // removeAttrs args [ "hash" ]
  // {
    name = nameFor "fetched" name finalAttrs;
    url = "${finalAttrs.mirror}/files/${finalAttrs.path}";

    buildCommand = ''
      install -m644 "$url" $out
      runHook postFetch
    '';

    outputHash = hash;
    outputHashMode = "flat";
  }
)
