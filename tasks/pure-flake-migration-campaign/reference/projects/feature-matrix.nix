{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
mkDerivation {
  pname = "feature-matrix";
  version = "3.3";
  flags =
    map (name: "--with-${name}") (builtins.attrNames (lib.filterAttrs (_: on: on) ci.features))
    ++ lib.optional hostPlatform.isDarwin "--no-sandbox";
}
