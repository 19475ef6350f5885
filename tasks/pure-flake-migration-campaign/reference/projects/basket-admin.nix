{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(import ./basket.nix { inherit pkgs; }).overrideAttrs (old: {
  env.PORT = 8081;
  flags = lib.remove [ "--daemon" ] old.flags;
  buildInputs = old.buildInputs ++ [ mysql ];
})
