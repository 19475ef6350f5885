{
  lib,
  python,
  pathFor,
}:
settings:
{ release, asked }:
let
  fromSource = release.sdist && !lib.elem "llvm" release.links || !lib.elem python release.wheels;
  needed = lib.concatMap (one: one.parts) asked;

  linked = map pathFor release.links ++ settings.buildInputs or [ ];
in
{
  inherit (release) version;
  file = if fromSource then "sdist" else "wheel";
  without = lib.subtractLists needed (
    [
      "docs"
      "tests"
      "symbols"
      "examples"
      "samples"
      "datasets"
      "gpu"
      "notebook"
    ]
    ++ settings.without or [ ]
  );
  keeps = lib.optionals fromSource linked ++ settings.wrapWith or [ ];
}
