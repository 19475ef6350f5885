{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkShell {
  inputsFrom = [ (import ./zpipe.nix { inherit pkgs; }) ];
  packages = [
    rsync
    gnumake
    null
  ];
}
