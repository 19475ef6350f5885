{ symlinkJoin, python }:

selected:
let
  nodes = map (library: {
    key = library.outPath;
    inherit library;
  });
  libraries = map (node: node.library) (
    builtins.genericClosure {
      startSet = nodes selected;
      operator = node: nodes node.library.propagatedBuildInputs;
    }
  );
in
symlinkJoin {
  name = "${python.name}-env";
  paths = [ python ] ++ libraries;
  passthru = { inherit libraries; };
}
