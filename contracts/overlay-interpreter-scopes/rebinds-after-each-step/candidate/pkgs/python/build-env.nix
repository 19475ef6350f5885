{ lib, symlinkJoin, python }:

selected:
let
  closure = lib.concatMap (library: [ library.out ] ++ closure library.propagatedBuildInputs);
  libraries = lib.unique (closure selected);
in
symlinkJoin {
  name = "${python.name}-env";
  paths = [ python ] ++ libraries;
  passthru = { inherit libraries; };
}
