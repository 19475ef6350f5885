{ stdenvNoCC }:

args:

stdenvNoCC.mkDerivation (
  finalAttrs:
  {
    name = "source-patched";
    patches = [ ];
    recipeDigest = import ./digest.nix (removeAttrs finalAttrs [ "recipeDigest" ]);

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
)
