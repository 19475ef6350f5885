{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkShell {
  inputsFrom = [ (import ./zpipe.nix { inherit pkgs; }) ];
  packages = [
    gnumake
    null
  ];
}
