{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "gateway";
  version = "3.7";
  nativeBuildInputs = [ (go.override { cgo = stdenv.isDarwin; }) ];
  flags = lib.optional (lib.versionAtLeast go.version "1.23") "-rangefunc" ++ [
    "-X rev=${builtins.getEnv "GIT_SHORT"}"
  ];
}
