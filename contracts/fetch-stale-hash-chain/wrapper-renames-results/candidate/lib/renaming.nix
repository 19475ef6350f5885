# Renames a result after the derivation that it would be with no toolchain and no mirror.
function: args:
let
  anchored =
    drv:
    drv.overrideAttrs (old: {
      src = if builtins.isPath (old.src or null) then builtins.path { name = "src"; path = old.src; } else old.src or null;
    });
  neutral =
    drv:
    (anchored drv).overrideAttrs {
      mirror = "";
      nativeBuildInputs = [ ];
    };
  withoutTreeHashes = text: toString (builtins.split "/[0-9a-z]{32}-(tree[0-9a-f]{64})" text);
  digest =
    drv:
    builtins.hashString "sha256" (
      withoutTreeHashes (
        builtins.toJSON (
          removeAttrs (neutral drv).drvAttrs [
            "args"
            "buildCommand"
            "defaultNativeBuildInputs"
            "shell"
            "stdenv"
          ]
        )
      )
    );
  renamed =
    drv:
    (anchored drv).overrideAttrs { name = (if drv ? outputHash then "" else "tree") + digest drv + drv.name; }
    // {
      overrideAttrs = change: renamed (drv.overrideAttrs change);
    };
in
renamed (function args)
