{ stdenvNoCC }:

args:

stdenvNoCC.mkDerivation (
  finalAttrs:
  {
    patches = [ ];
    env.src = import ./source.nix finalAttrs.src;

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
    name = "${args.name or "patched"}-${import ./digest.nix finalAttrs}.tree";
  }
)
