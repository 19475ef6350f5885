{
  stdenvNoCC,
  nameFor,
  portable,
}:

{
  name ? "source",
  ...
}@args:
let
  # An override may bring a new src.
  settle = drv: drv.overrideAttrs portable // { overrideAttrs = change: settle (drv.overrideAttrs change); };
in
settle (
  stdenvNoCC.mkDerivation (
    finalAttrs:
    {
      patches = [ ];

      buildCommand = ''
        cp -R "$src" $out
        chmod -R u+w $out
        cd $out
        for file in $patches; do
          case $file in
            *.gz) gzip -dc "$file" ;;
            *) cat "$file" ;;
          esac | patch -p1 --batch --forward --no-backup-if-mismatch
        done
        runHook postPatch
      '';
    }
    // args
    // {
      name = nameFor "patched" name finalAttrs;
    }
  )
)
