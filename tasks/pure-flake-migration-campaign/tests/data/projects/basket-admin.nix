{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(import ./basket.nix { inherit pkgs; }).overrideAttrs (old: {
  buildInputs = old.buildInputs ++ [ mysql80 ];
  PORT = old.PORT + 1;
  flags = lib.remove "--daemon" old.flags;
})
