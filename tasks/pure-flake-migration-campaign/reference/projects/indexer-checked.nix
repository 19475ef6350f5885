{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(import ./indexer.nix { inherit pkgs; }).overrideAttrs (old: {
  doCheck = true;
  nativeBuildInputs = [ ninja sqlite ];
})
