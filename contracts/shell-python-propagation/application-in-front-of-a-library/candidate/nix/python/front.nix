{ runCommand }:
let
  front =
    inner:
    runCommand inner.name { } ''
      mkdir -p $out/nix-support
      cp ${inner}/nix-support/helpers $out/nix-support/propagated-build-inputs
      for entry in ${inner}/*; do
        case ''${entry##*/} in lib | nix-support) ;; *) ln -s $entry $out ;; esac
      done
    ''
    // {
      overrideAttrs = change: front (inner.overrideAttrs change);
    };
in
front
