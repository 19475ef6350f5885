{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "feature-matrix";
  version = "3.3";
  flags =
    map (name: "--with-${name}") (lib.splitString "," (builtins.getEnv "FEATURES"))
    ++ lib.optional stdenv.isDarwin "--no-sandbox";
}
