{
  lib,
  python,
  pathFor,
}:
settings:
{ release, asked }:
let
  fromSource = release.sdist && (settings.fromSource or false || !lib.elem python release.wheels);
  needed = lib.concatMap (one: one.parts) asked;

  # Its build records the compiler's path.
  linked = map pathFor release.links ++ [ "gcc" ] ++ settings.buildInputs or [ ];
in
{
  inherit (release) version;
  file = if fromSource then "sdist" else "wheel";
  without = lib.subtractLists needed ([ "docs" ] ++ settings.without or [ ]);
  keeps = lib.optionals fromSource linked ++ settings.wrapWith or [ ];
}
