# Renames a fetcher's result after the derivation that it would be with no toolchain and no mirror.
fetcher: args:
let
  neutral =
    drv:
    drv.overrideAttrs (old: {
      mirror = "";
      nativeBuildInputs = [ ];
      src = if old.src or { } ? drvAttrs then digest old.src else old.src or null;
    });
  digest =
    drv:
    builtins.hashString "sha256" (
      builtins.toJSON (
        removeAttrs (neutral drv).drvAttrs [
          "args"
          "buildCommand"
          "defaultNativeBuildInputs"
          "name"
          "shell"
          "stdenv"
        ]
      )
    );
  renamed =
    drv:
    drv.overrideAttrs { name = "${digest drv}-${drv.name}"; }
    // {
      overrideAttrs = change: renamed (drv.overrideAttrs change);
    };
in
renamed (fetcher args)
