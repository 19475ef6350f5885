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
  unfreeNames = lib.unique (lib.optional (meta.unfree or false) pname ++ lib.concatMap (dep: dep.unfreeNames) deps);
  drv = derivation {
    name = "${pname}-${version}";
    system = "x86_64-linux";
    builder = "/bin/sh";
    inherit deps flags;
  };
in
lib.extendDerivation (allowed || throw "${pname} is unfree") ({ inherit meta pname unfreeNames version; } // passthru) drv
