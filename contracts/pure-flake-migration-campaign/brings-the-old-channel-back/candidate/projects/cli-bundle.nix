{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
buildEnv {
  name = "bundle";
  paths = [ (import ./cli.nix { inherit pkgs; }) ] ++ [ python3Packages.requests ];
  pathsToLink = [ "/bin" ];
}
