{ lib, allowedUnfree }:
{
  pname,
  version,
  deps ? [ ],
  flags ? [ ],
  meta ? { },
  passthru ? { },
}:
let
  allowed = lib.elem pname allowedUnfree || !(meta.unfree or false);
  ifAllowed = lib.throwIfNot allowed "${pname} is unfree, and not in nixpkgs.allowedUnfree";
  drv = derivation {
    name = "${pname}-${version}";
    system = "x86_64-linux";
    builder = "/bin/sh";
    inherit deps flags;
  };
in
{
  inherit (drv) name type;
  inherit deps meta pname version;
  drvPath = ifAllowed drv.drvPath;
  outPath = ifAllowed drv.outPath;
}
// passthru
