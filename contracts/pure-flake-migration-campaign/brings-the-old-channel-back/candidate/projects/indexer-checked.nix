{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
(import ./indexer.nix { inherit pkgs; }).overrideAttrs (old: {
  doCheck = true;
  nativeBuildInputs = old.nativeBuildInputs ++ [ ninja ];
})
