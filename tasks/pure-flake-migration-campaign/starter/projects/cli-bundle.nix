{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
buildEnv {
  name = "bundle";
  paths = [ (import ./cli.nix { inherit pkgs; }) ] ++ [ python3Packages.requests ];
  pathsToLink = [ "/bin" ];
}
