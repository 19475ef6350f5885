self: super:
let
  inherit (super) lib;
  unbroken = super.tinygrep.overrideAttrs (old: lib.recursiveUpdate old { meta.broken = false; });
in
{
  tinygrep = unbroken.overrideAttrs {
    version = "0.2.0";
    patches = super.tinygrep.patches ++ lib.singleton ./fix-musl.patch;
    doCheck = true;
  };

  tinygrep-debug = self.tinygrep.overrideAttrs (_: {
    pname = "tinygrep-debug";
    dontStrip = true;
  });
}
