{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
(import ./basket.nix { inherit pkgs; }).overrideAttrs (old: {
  PORT = old.PORT + 1;
  flags = lib.remove "--daemon" old.flags;
})
