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
  drv = derivation {
    name = "${pname}-${version}";
    system = "x86_64-linux";
    builder = "/bin/sh";
    inherit deps flags;
  };
in
lib.extendDerivation (allowed || throw "${pname} is unfree, and not in nixpkgs.allowedUnfree") (
  { inherit meta pname version; } // passthru
) drv
