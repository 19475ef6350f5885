{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
(import ./cli.nix { inherit pkgs; }).overrideAttrs (old: {
  GOFLAGS = "-race";
  patches = old.patches ++ [ "trace.patch" ];
})
