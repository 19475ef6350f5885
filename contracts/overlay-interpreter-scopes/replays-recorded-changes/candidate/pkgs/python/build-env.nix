{ symlinkJoin, python }:

selected:
let
  # mkDerivation has turned each dependency into its `dev`, if it has one.
  nodes = map (output: rec {
    key = library.outPath;
    library = output.out;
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
