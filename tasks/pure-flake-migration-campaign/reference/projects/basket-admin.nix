{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(import ./basket.nix { inherit pkgs; }).overrideAttrs (old: {
  env.PORT = old.env.PORT + 1;
  flags = lib.remove [ "--daemon" ] old.flags;
})
